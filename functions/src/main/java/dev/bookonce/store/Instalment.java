package dev.bookonce.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.EntryMaker;
import dev.bookonce.ledger.booked.Numbering;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.store.row.Attention;
import dev.bookonce.store.row.Counters;
import dev.bookonce.store.row.Decision;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.store.row.Finding;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Pointer;
import dev.bookonce.table.Read;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One transaction of a commit: as many of its drafts as fit, numbered from the counters as they were read. */
final class Instalment {
    /** An entry takes up to two writes. That leaves room for ten events and the order's own rows. */
    private static final int MOST_ENTRIES = 40;

    /** The entry that passes this is the last, so the whole stays well inside 4 MB. */
    private static final int ENOUGH_BYTES = 2 * 1024 * 1024;

    private static final int ROOM_FOR_HOLDS = 16 * 1024;

    private final OpenOrder open;
    private final Posting posting;
    private final Layout rows;
    private final List<Write> writes = new ArrayList<>();
    private final List<FeedEntry> entries = new ArrayList<>();
    private final OrderRecord intended;
    private final OrderRecord stored;
    private final Counters counters;

    Instalment(OpenOrder open, Posting posting, Feed feed, Instant now) {
        this.open = open;
        this.posting = posting;
        rows = open.shop().rows();
        Counters before = open.counters().value().orElse(Counters.ZERO);
        ShopSettings settings = open.shop().settings();
        var numbering = new Numbering(
                settings.invoiceSeries(), before.invoice(), settings.creditNoteSeries(), before.creditNote());
        var journal = new EntryMaker(posting.order().booked(), posting.basis(), numbering, feed::document);
        post(journal, before.seq(), feed, now);

        counters = new Counters(
                before.seq() + entries.size(),
                journal.numbering().lastInvoice(),
                journal.numbering().lastCreditNote());
        intended = posting.order().with(journal.booked()).plus(entries);
        stored = isLast()
                ? intended
                : intended.withoutFingerprint()
                        .with(intended.progress().dueNow("It is large, and partly booked.", now));
        if (!entries.isEmpty()) {
            writes.add(open.counters().replace(counters));
        }
        writes.add(open.row().replace(stored));
        list();
        decide(now);
        if (isLast()) {
            posting.events()
                    .forEach(event -> writes.add(rows.events(stored.id())
                            .cell(event.key())
                            .create(event)
                            .expiring(event.expires())));
        }
    }

    List<Write> writes() {
        return writes;
    }

    List<FeedEntry> entries() {
        return entries;
    }

    /** Leaves the order's row room for a hold, and for what settles it. */
    boolean fits() {
        return entries.isEmpty()
                || writes.stream()
                        .allMatch(write -> !(write instanceof Write.Put put)
                                || put.row().fitsIn(Table.LARGEST_ROW - ROOM_FOR_HOLDS));
    }

    boolean isLast() {
        return entries.size() == posting.drafts().size();
    }

    OpenOrder orderAfter() {
        Read<Counters> after =
                entries.isEmpty() ? open.counters() : open.counters().replaced(counters);
        return new OpenOrder(open.shop(), stored, open.row().replaced(stored), after, open.seenEvents());
    }

    Posting rest() {
        List<Draft> drafts = posting.drafts();
        return new Posting(
                intended,
                posting.basis(),
                drafts.subList(entries.size(), drafts.size()),
                posting.events(),
                posting.cause());
    }

    private void post(EntryMaker journal, long head, Feed feed, Instant now) {
        String orderId = posting.order().id();
        long bytes = 0;
        for (Draft draft : posting.drafts()) {
            // A replacement never parts from the reversal before it: nothing would come back for it after a crash.
            if ((entries.size() >= MOST_ENTRIES || bytes > ENOUGH_BYTES) && !(draft instanceof Draft.Replacement)) {
                return;
            }
            FeedEntry entry =
                    EntryFormat.publish(journal.post(draft), rows.shop(), orderId, head + entries.size() + 1, now);
            Write.Put put = feed.append(entry);
            entries.add(entry);
            writes.add(put);
            bytes += put.row().json().getBytes(UTF_8).length;
            if (entry.issuesDocument()) {
                writes.add(rows.document(entry.data().path("number").asString())
                        .create(new Pointer(orderId, entry.seq())));
            }
        }
    }

    /** Keeps the lists that the order is on in step with it. */
    private void list() {
        OrderRecord before = open.order();
        if (before.progress().due() != null
                && (before.status() != stored.status() || stored.progress().due() == null)) {
            writes.add(rows.attention(before.status()).cell(stored.id()).delete());
        }
        if (stored.progress().due() != null) {
            writes.add(rows.attention(stored.status()).cell(stored.id()).set(Attention.of(stored)));
        }
        String name = stored.name();
        if (name != null && !name.equals(before.name())) {
            writes.add(rows.named(name).cell(stored.id()).set(new Pointer(stored.id(), 0)));
        }
        stored.booked().settlements().stream()
                .filter(settlement -> !before.booked().settlements().contains(settlement))
                .findFirst()
                .ifPresent(settlement -> writes.add(rows.settled()
                        .cell(Shelf.id(settlement.at().toEpochMilli()) + "#" + stored.id() + "#"
                                + stored.booked().settlements().size())
                        .set(Finding.ofSettling(before, settlement))));
    }

    /** A delivery that simply books is told by its own row, and a retry that finds nothing new is not worth telling. */
    private void decide(Instant now) {
        Standing before = open.exists() ? open.order().progress().standing() : Standing.BOOKED;
        Standing after = stored.progress().standing();
        Posting.Cause cause = posting.cause();
        if (cause.what() != null || !after.equals(before) || (posting.events().isEmpty() && !entries.isEmpty())) {
            var decision = new Decision(
                    now, cause.name(), cause.by(), cause.what(), after.status(), after.reason(), entries.size());
            writes.add(rows.decisions(stored.id())
                    .cell(Shelf.id(open.row().version() + 1))
                    .set(decision));
        }
    }
}
