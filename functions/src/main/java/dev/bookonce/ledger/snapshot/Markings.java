package dev.bookonce.ledger.snapshot;

import dev.bookonce.ledger.money.Money;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a shop that keeps no ledger says of an order, beside the history that is observed of it.
 *
 * @param paidAt when it called the order paid, whatever the payments come to
 * @param closedAt when it gave up shipping an order that it did not cancel
 * @param endedAs what the order's {@code cancelledAt} stands for
 * @param invoiceNumbers by a sale's id, the number of the shop's own invoice that has it
 * @param creditNumbers likewise, of the shop's own credit note
 * @param taxShares by a sale's id, the part of its tax that was worked out here
 * @param guessedDiscount as in {@link StatedOrder}
 */
public record Markings(
        @Nullable Instant paidAt,
        @Nullable Instant closedAt,
        Ending endedAs,
        Map<String, String> invoiceNumbers,
        Map<String, String> creditNumbers,
        Map<String, Money> taxShares,
        @Nullable String guessedDiscount) {
    public static final Markings NONE = new Markings(null, null, Ending.CANCELLED, Map.of(), Map.of(), Map.of(), null);

    public enum Ending {
        CANCELLED,
        /** After it was paid, which is all that some gateways show of a lost dispute. */
        FAILED,
        /** By its status alone, with no refund. */
        REFUNDED
    }
}
