package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one order stands.
 *
 * @param shopifyTotal the shop's total when the order was last read
 * @param bookedTotal its invoices less its credit notes
 * @param difference null if the two agree
 * @param notYetAt the destinations that lack some of its entries; worked out only where one order is asked for by its id
 */
public record OrderView(
        Platform platform,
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
        boolean erased,
        boolean deleted,
        @Nullable LocalDate placedOn,
        @Nullable Instant cancelledAt,
        @Nullable Difference difference,
        List<String> notYetAt) {
    public String stateInWords() {
        return deleted
                ? "deleted in " + platform
                : Words.label(status) + (cancelledAt == null ? "" : ", and cancelled in " + platform);
    }

    /** An order that has never been read has no name. */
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
