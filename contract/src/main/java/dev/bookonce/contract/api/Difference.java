package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;

/**
 * Why an order's documents do not add up to the shop's total.
 *
 * @param amount the documents' sum less the shop's total
 */
public record Difference(BigDecimal amount, Kind kind, String why) {
    public enum Kind {
        @JsonProperty("not_due")
        NOT_DUE,
        @JsonProperty("adjustments")
        ADJUSTMENTS,
        @JsonProperty("before_cut_over")
        BEFORE_CUT_OVER,
        @JsonProperty("unfinished")
        UNFINISHED,
        @JsonProperty("not_for_the_books")
        NOT_FOR_THE_BOOKS,
        @JsonProperty("settled_by_hand")
        SETTLED_BY_HAND,
        @JsonProperty("unexplained")
        UNEXPLAINED
    }
}
