package dev.bookonce.contract.api;
import dev.bookonce.orders.OrderRow;

import static java.util.stream.Collectors.joining;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.contract.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Something that the audit found.
 *
 * @param seq the feed entry at fault, where there is one
 */
public record Finding(
        Kind kind,
        @Nullable String orderId,
        @Nullable String orderName,
        @Nullable Long seq,
        String cause) {

    public enum Kind {
        BOOKED_TWICE,
        NUMBER_GAP,
        NUMBER_REUSED,
        NOT_BOOKED,
        TOTAL_DIFFERS,
        PAYMENTS_DIFFER,
        STOCK_DIFFERS,
        /** Shopify would not give the order. */
        UNCHECKED,
        /** The order is on its way to the books, so the next audit will check it. */
        DEFERRED,
        /** Booked as Shopify has it, and worth an accountant's look. It raises no alarm. */
        NOTE
    }

    public boolean isOfNumbering() {
        return kind == Kind.NUMBER_GAP || kind == Kind.NUMBER_REUSED;
    }

    public boolean isFault() {
        return kind != Kind.NOTE && !isPutOff();
    }

    /** Whether it says that its order was not checked. */
    public boolean isPutOff() {
        return kind == Kind.UNCHECKED || kind == Kind.DEFERRED;
    }
}
