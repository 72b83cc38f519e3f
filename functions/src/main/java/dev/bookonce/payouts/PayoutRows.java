package dev.bookonce.payouts;

import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Read;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/** Where one shop's payouts are stored. */
record PayoutRows(ShopPartitions partitions) {
    /** As wide as the longest of Shopify's ids. */
    private static final int ID_DIGITS = 20;

    /** One page of a payout's transactions, as it was read. */
    record Part(List<PayoutItem> items) {}

    /** A payout's line in the list of those that wait or are held. */
    record Outstanding(String id, LocalDate firstDay, PayoutView.Status status) {}

    /**
     * How far the listing of payouts has come.
     *
     * @param bookFrom the cut-over that it began at; an earlier one starts it again
     * @param from no payout that was issued before this can still change
     */
    record Scan(Instant bookFrom, Instant from) {}

    static PayoutRows of(String shop) {
        return new PayoutRows(new ShopPartitions(shop));
    }

    /** By {@link #sortable} id. */
    Shelf<PayoutRow> payouts() {
        return partitions.list("payouts", PayoutRow.class);
    }

    Cell<PayoutRow> payout(String id) {
        return payouts().cell(sortable(id));
    }

    Shelf<Outstanding> outstanding() {
        return partitions.list("payouts-outstanding", Outstanding.class);
    }

    Shelf<Part> parts(String payoutId) {
        return partitions.list("payout#" + payoutId, Part.class);
    }

    Cell<Scan> scan() {
        return partitions.state("payout-scan", Scan.class);
    }

    /** A payout's row, on the condition that it is as it was read, and its line in the list. */
    List<Write> writes(Read<PayoutRow> read, PayoutRow next) {
        if (next.status().isOutstanding() && !next.entries().isEmpty()) {
            throw new IllegalStateException("Payout " + next.id() + " is in the feed, and would be booked again");
        }
        Cell<Outstanding> line = outstanding().cell(sortable(next.id()));
        return List.of(
                read.replace(next),
                next.status().isOutstanding()
                        ? line.set(new Outstanding(next.id(), next.firstDay(), next.status()))
                        : line.delete());
    }

    static String sortable(String id) {
        return "0".repeat(ID_DIGITS - id.length()) + id;
    }
}
