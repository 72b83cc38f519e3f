package dev.bookonce.practice.state;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines given back, money paid out, or both.
 *
 * @param transactions positions in {@link OrderState#transactions}
 */
public record Refund(
        String id,
        Instant createdAt,
        @Nullable String returnId,
        List<Item> items,
        List<Integer> transactions,
        Worth worth) {
    public enum Restock {
        CANCEL,
        RETURN,
        NO_RESTOCK,
        LEGACY_RESTOCK
    }

    public record Item(
            Units units,
            Charge charge,
            Restock restock,
            @Nullable String locationId) {}

    /**
     * What a refund does to the customer's debt.
     *
     * @param lines the value of the lines given back
     * @param withheld the part of that which the shop kept; negative when it gave more
     */
    public record Worth(Charge lines, BigDecimal withheld) {}
}
