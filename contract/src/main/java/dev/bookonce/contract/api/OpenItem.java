package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * A part of what is receivable, or of a clearing account, in the shop's currency.
 *
 * @param id of the order, the transaction or the payout; the month; or empty for a gateway
 * @param since the first day since it was last zero
 * @param days from then to the day that is asked about
 */
public record OpenItem(
        Account ownAccount,
        Kind kind,
        String id,
        @Nullable String orderId,
        @Nullable String orderName,
        LocalDate since,
        long days,
        String currency,
        BigDecimal amount) {
    public enum Kind {
        /** What its customer owes. */
        @JsonProperty("order")
        ORDER,
        /** A payment or refund that is in no payout yet. One from before the cut-over that was paid out has the opposite sign. */
        @JsonProperty("payment")
        PAYMENT,
        /** A charge or a refund since the cut-over that was paid out, and has no payment in the books. */
        @JsonProperty("unmatched")
        UNMATCHED,
        /** The payments of one month as a single item. Payments are grouped once they are older than last month. */
        @JsonProperty("month")
        MONTH,
        /** The fees and the like that are booked ahead of their payout. */
        @JsonProperty("payout")
        PAYOUT,
        /** The money of a payout that failed, until it is paid again. */
        @JsonProperty("failed")
        FAILED,
        /** A payout's transactions with no payment in the books, beyond the first 5,000. */
        @JsonProperty("rest")
        REST,
        /** All that is open of a gateway other than Shopify Payments. */
        @JsonProperty("gateway")
        GATEWAY,
        /** What the booked rows of its statements have left at a gateway. */
        @JsonProperty("statement")
        STATEMENT
    }

    /** The same item, with its age on that day. */
    public OpenItem asOf(LocalDate day) {
        return new OpenItem(ownAccount, kind, id, orderId, orderName, since, ageOn(day, since), currency, amount);
    }

    public static long ageOn(LocalDate day, LocalDate since) {
        return Math.max(0, since.until(day, ChronoUnit.DAYS));
    }

    /** Whether it was paid out although the books have no such payment. */
    public boolean lacksItsEntry() {
        return kind == Kind.UNMATCHED || kind == Kind.REST || (kind == Kind.FAILED && id.isEmpty());
    }

    public String inWords() {
        String order = orderName != null ? orderName : Words.text(orderId);
        return switch (kind) {
            case ORDER -> "Order " + order;
            case PAYMENT -> Words.joined(", order ", ("Transaction " + id).strip(), order);
            case UNMATCHED -> Words.joined(", order ", ("PAID OUT AND NOT BOOKED: transaction " + id).strip(), order);
            case MONTH -> "The transactions of " + id;
            case PAYOUT -> "Deducted from payout " + id;
            case FAILED ->
                id.isEmpty()
                        ? "PAID AGAIN: a failed payout that is not in the books"
                        : "Failed payout " + id + ", to be paid again";
            case REST -> "PAID OUT AND NOT BOOKED: further transactions of payout " + id;
            case GATEWAY -> "All its payments that are not cleared in these books";
            case STATEMENT -> "At the gateway, by its statements";
        };
    }
}
