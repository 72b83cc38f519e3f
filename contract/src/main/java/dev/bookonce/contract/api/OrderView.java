package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.DocumentKind;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one order stands.
 *
 * @param shopifyTotal Shopify's current total when the order was last read
 * @param bookedTotal its invoices less its credit notes
 */
public record OrderView(
        String id,
        @Nullable String name,
        OrderStatus status,
        @Nullable String reason,
        List<HoldView> holds,
        List<Settled> settlements,
        Instant since,
        @Nullable Instant nextRead,
        @Nullable Instant updatedAt,
        @Nullable String currency,
        @Nullable BigDecimal shopifyTotal,
        BigDecimal bookedTotal,
        List<DocumentSummary> documents,
        List<String> findings,
        boolean erased) {

    /** An order that Shopify has never shown has no name. */
    public String nameOrId() {
        return name == null ? id : name;
    }

    public record Settled(String hold, HoldAction action, String reason, String by, Instant at) {}

    public record DocumentSummary(
            String number,
            DocumentKind kind,
            BigDecimal total,
            @Nullable String replacedBy) {}
}
