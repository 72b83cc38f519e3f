package dev.bookonce.local.restore;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * What the stack has booked for a shop since the backup, as far as its table can still be read.
 *
 * @param through the position of the last, or the backup's head if there is none
 * @param invoice the last invoice numbers that have risen since the backup; {@code creditNote} likewise
 * @param certain false if the table is too damaged to rule out more
 */
record LaterEntries(long through, LastNumbers invoice, LastNumbers creditNote, boolean certain) {
    private static final int PAGE = 500;

    static LaterEntries of(Feed feed, FeedHead backup) {
        Optional<FeedHead> head = Damage.unless(feed::head);
        var later = new AtomicReference<>(head.map(now -> new LaterEntries(
                        Math.max(now.seq(), backup.seq()),
                        now.last(DocumentKind.INVOICE).beyond(backup.last(DocumentKind.INVOICE)),
                        now.last(DocumentKind.CREDIT_NOTE).beyond(backup.last(DocumentKind.CREDIT_NOTE)),
                        now.seq() >= backup.seq()))
                .orElse(new LaterEntries(backup.seq(), LastNumbers.NONE, LastNumbers.NONE, false)));
        boolean whole = read(feed, backup, entry -> later.updateAndGet(soFar -> soFar.with(entry)));
        LaterEntries all = requireNonNull(later.get());
        return new LaterEntries(all.through, all.invoice, all.creditNote, all.certain && whole);
    }

    /** False if it met an entry that cannot be read. */
    static boolean read(Feed feed, FeedHead backup, Consumer<FeedEntry> each) {
        return Damage.unless(() -> {
                    for (List<FeedEntry> page = feed.storedAfter(backup.seq(), PAGE);
                            !page.isEmpty();
                            page = feed.storedAfter(page.get(page.size() - 1).seq(), PAGE)) {
                        page.forEach(each);
                    }
                    return true;
                })
                .isPresent();
    }

    private LaterEntries with(FeedEntry entry) {
        UnaryOperator<LastNumbers> after = last -> last.after(DocumentNumber.of(entry.dataAs(Document.Heading.class)));
        return new LaterEntries(
                Math.max(through, entry.seq()),
                entry.type() == EntryType.INVOICE ? after.apply(invoice) : invoice,
                entry.type() == EntryType.CREDIT_NOTE ? after.apply(creditNote) : creditNote,
                certain);
    }
}
