package dev.bookonce.accounting;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.journal.Journal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A feed entry whose data has been read once, for all the sums that take it in. */
record ReadEntry(
        FeedEntry entry,
        @Nullable Document document,
        @Nullable Payment payment,
        List<Journal.Posted> postings) {
    static ReadEntry of(FeedEntry entry) {
        return new ReadEntry(
                entry,
                entry.type().issuesDocument() ? entry.document() : null,
                entry.type() == EntryType.PAYMENT ? entry.payment() : null,
                Journal.postingsOf(entry));
    }
}
