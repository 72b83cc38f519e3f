package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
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
        @JsonProperty("booked_twice")
        BOOKED_TWICE,
        @JsonProperty("number_gap")
        NUMBER_GAP,
        @JsonProperty("number_reused")
        NUMBER_REUSED,
        @JsonProperty("not_booked")
        NOT_BOOKED,
        @JsonProperty("total_differs")
        TOTAL_DIFFERS,
        @JsonProperty("payments_differ")
        PAYMENTS_DIFFER,
        @JsonProperty("stock_differs")
        STOCK_DIFFERS,
        @JsonProperty("payout_differs")
        PAYOUT_DIFFERS,
        /** An ERP no longer has what it was sent. */
        @JsonProperty("destination_differs")
        DESTINATION_DIFFERS,
        /** An ERP will soon take no more entries. */
        @JsonProperty("destination_at_risk")
        DESTINATION_AT_RISK,
        /** The shop did not return the order. */
        @JsonProperty("unchecked")
        UNCHECKED,
        /** The order is on its way to the books, so the next audit will check it. */
        @JsonProperty("deferred")
        DEFERRED,
        /** Booked as the shop has it, and worth an accountant's look. It raises no alarm. */
        @JsonProperty("note")
        NOTE
    }

    /** Whether the finding must be kept: nothing can mend it, and no later audit would find it again. */
    public boolean isLasting() {
        return kind == Kind.NUMBER_GAP || kind == Kind.NUMBER_REUSED || (kind == Kind.BOOKED_TWICE && orderId == null);
    }

    public boolean isFault() {
        return kind != Kind.NOTE && !isPutOff();
    }

    /** Whether the order was left for a later audit. */
    public boolean isPutOff() {
        return kind == Kind.UNCHECKED || kind == Kind.DEFERRED;
    }
}
