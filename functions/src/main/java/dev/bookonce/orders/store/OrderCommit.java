package dev.bookonce.orders.store;

import static java.util.Objects.requireNonNull;

import dev.bookonce.feed.FeedBatch;
import dev.bookonce.feed.FeedWriter;
import dev.bookonce.feed.Feeds;
import dev.bookonce.ledger.EntryMaker;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes an update: its entries, the order's row and its deliveries. What does not fit one transaction goes in
 * instalments, each of which leaves the order due to be finished.
 */
record OrderCommit(Feeds feeds, OpenOrder open) {
    /** What an order's row must have to spare for a hold, and for what settles it. */
    private static final int LARGEST_ROW = Table.LARGEST_ROW - 16 * 1024;

    sealed interface Result {}

    record Written(OrderWriter.Committed committed) implements Result {}

    /** Another worker changed the order, or recorded one of the deliveries. Open it again, and decide afresh. */
    record LostRace() implements Result {}

    /** One of its rows would be larger than the table takes. Nothing was written. */
    record TooLarge() implements Result {}

    /** @param rest null if this is the last */
    private record Instalment(
            FeedBatch batch, OrderRow stored, @Nullable OrderUpdate rest) {}

    /** An update as one part of a transaction. */
    record Part(FeedBatch batch, OrderRow stored, List<Write> own) {}

    /** Empty if the update takes instalments or is too large, which only {@link #write} can deal with. */
    Optional<Part> inOnePart(OrderUpdate update, FeedBatch batch) {
        return Optional.of(instalment(update, batch))
                .filter(only -> only.rest() == null && allFit(only, open.row()))
                .map(only -> new Part(batch, only.stored(), ownWrites(update, only, open.row())));
    }

    Result write(OrderUpdate update) {
        FeedWriter writer = feeds.writer(open.shop().domain(), open.head());
        Read<OrderRow> row = open.row();
        OrderUpdate rest = update;
        int entries = 0;
        // Each turn writes some drafts or counts a clash, and the writer limits those.
        while (true) {
            Instalment instalment = instalment(rest, writer.newBatch());
            if (entries == 0 && !allFit(instalment, row)) {
                return new TooLarge();
            }
            FeedWriter.Result result = writer.commit(instalment.batch(), ownWrites(rest, instalment, row));
            if (result == FeedWriter.Result.SUBJECT_CHANGED) {
                return new LostRace();
            }
            if (result == FeedWriter.Result.WRITTEN) {
                entries += instalment.batch().entries().size();
                if (instalment.rest() == null) {
                    return new Written(new OrderWriter.Committed(
                            open.withHead(writer.head()), update, instalment.stored(), entries));
                }
                row = row.replaced(instalment.stored());
                rest = instalment.rest();
            }
        }
    }

    private List<Write> ownWrites(OrderUpdate update, Instalment instalment, Read<OrderRow> row) {
        FeedBatch batch = instalment.batch();
        return new OrderWrites(
                        open.shop(),
                        row,
                        instalment.stored(),
                        batch.at(),
                        batch.entries().size())
                .all(update, instalment.rest() == null);
    }

    /** Makes entries of as many drafts as the batch takes. */
    private Instalment instalment(OrderUpdate update, FeedBatch batch) {
        OrderRow order = update.order();
        var maker = new EntryMaker(
                order.booked(),
                update.basis(),
                (kind, date) ->
                        batch.nextNumber(kind, requireNonNull(update.settings()).series(kind), date),
                feeds.of(open.shop().domain())::document);
        List<Draft> drafts = update.drafts();
        int made = 0;

        for (; made < drafts.size() && (!batch.isFull() || drafts.get(made).followsAtOnce()); made++) {
            batch.add(order.id(), drafts.get(made).match(maker));
        }
        OrderRow intended = order.withBooked(maker.booked()).plus(batch.entries());
        if (made == drafts.size()) {
            return new Instalment(batch, intended, null);
        }
        String why = "It is large, and partly booked.";
        OrderRow unfinished = intended.withoutFingerprint()
                .withProgress(intended.progress().dueNow(why, batch.at()))
                .withBooked(intended.booked().withBasis(update.basis().withUnfinished(why)));
        return new Instalment(
                batch, unfinished, update.withOrder(intended).withDrafts(drafts.subList(made, drafts.size())));
    }

    /** Tries the later instalments too, so that an order is never booked half way and then found too large. */
    private boolean allFit(Instalment first, Read<OrderRow> row) {
        Instalment next = first;
        while (next.batch().hasOnlyRowsWithin(LARGEST_ROW) && next.rest() != null) {
            next = instalment(next.rest(), next.batch().following());
        }
        return next.batch().entries().isEmpty()
                || (next.batch().hasOnlyRowsWithin(LARGEST_ROW)
                        && row.replace(next.stored()).row().fitsIn(LARGEST_ROW));
    }
}
