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
        if (entry.type().issuesDocument()) {
            Document document = entry.document();
            return new ReadEntry(entry, document, null, Journal.postingsOf(entry, document));
        }
        if (entry.type() == EntryType.PAYMENT) {
            Payment payment = entry.payment();
            return new ReadEntry(entry, null, payment, Journal.postingsOf(entry, payment));
        }
        return new ReadEntry(entry, null, null, Journal.postingsOf(entry));
    }
}
