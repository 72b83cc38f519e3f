package dev.bookonce.local.restore;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedHead;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * What the stack has booked for a shop since the backup, as far as its table can still be read.
 *
 * @param through the position of the last, or the backup's head if there is none
 * @param invoice like {@code creditNote}, the last place given out in the series, or 0 if none was since the backup
 * @param certain false if the table is too damaged to rule out more
 */
record LaterEntries(long through, long invoice, long creditNote, boolean certain) {
    private static final int PAGE = 500;

    static LaterEntries of(Feed feed, FeedHead backup) {
        Optional<FeedHead> head = Damage.unless(feed::head);
        var later = new AtomicReference<>(head.map(now -> new LaterEntries(
                        Math.max(now.seq(), backup.seq()),
                        beyond(DocumentKind.INVOICE, now, backup),
                        beyond(DocumentKind.CREDIT_NOTE, now, backup),
                        now.seq() >= backup.seq()))
                .orElse(new LaterEntries(backup.seq(), 0, 0, false)));
        boolean whole = read(feed, backup, entry -> later.updateAndGet(soFar -> soFar.with(entry)));
        LaterEntries all = requireNonNull(later.get());
        return new LaterEntries(all.through, all.invoice, all.creditNote, all.certain && whole);
    }

    /** False if it came to one that cannot be read. */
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
        // No prefix ends in a digit.
        long place =
                entry.type().issuesDocument() ? Long.parseLong(entry.title().replaceFirst(".*\\D", "")) : 0;
        return new LaterEntries(
                Math.max(through, entry.seq()),
                Math.max(invoice, entry.type() == EntryType.INVOICE ? place : 0),
                Math.max(creditNote, entry.type() == EntryType.CREDIT_NOTE ? place : 0),
                certain);
    }

    private static long beyond(DocumentKind kind, FeedHead now, FeedHead backup) {
        return now.last(kind) > backup.last(kind) ? now.last(kind) : 0;
    }
}
