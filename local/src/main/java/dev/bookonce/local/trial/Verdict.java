package dev.bookonce.local.trial;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.settings.Platform;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a trial found.
 *
 * @param checks the scopes and the like, with the effect of each that is missing
 * @param unfinished why the reading is incomplete; null if it is complete
 * @param orders how many came to each status, by reason
 * @param notCompared the orders that are in none of the totals
 * @param wrong what needs a person, order by order and then for the payouts
 */
record Verdict(
        String shop,
        Platform platform,
        Instant from,
        List<CheckReport.Check> checks,
        @Nullable String unfinished,
        List<Count> orders,
        List<Waiting> waiting,
        List<Total> totals,
        List<Explanation> explanations,
        long notCompared,
        Payouts payouts,
        List<Evidence> assumptions,
        List<Wrong> wrong) {
    record Count(OrderStatus status, String reason, long orders) {}

    record Waiting(String order, String reason) {}

    /** Why some orders add to the explained part of a total. */
    record Explanation(String what, String why, long orders) {}

    /**
     * @param stated the shop's own figure, whose name in JSON is the same on every platform
     * @param explained the part of the difference that the manual's rules account for
     */
    record Total(
            String currency,
            String what,
            BigDecimal booked,
            @JsonProperty("shopify") BigDecimal stated,
            BigDecimal explained) {
        Total plus(Total more) {
            return new Total(
                    currency, what, booked.add(more.booked), stated.add(more.stated), explained.add(more.explained));
        }

        @JsonProperty
        BigDecimal unexplained() {
            return booked.subtract(stated).subtract(explained);
        }
    }

    record Payouts(long paid, long matching) {}

    /**
     * @param seeable whether one reading of a shop can tell
     * @param matters whether the books depend on it
     */
    record Evidence(String assumption, boolean seeable, boolean matters, long confirmed, long contradicted) {}

    /** @param file where it was captured, if it was */
    record Wrong(
            String what, List<String> problems, @Nullable String file) {}

    /** A trial that compared no order has shown nothing. */
    @JsonProperty
    boolean agrees() {
        return !totals.isEmpty()
                && unfinished == null
                && wrong.isEmpty()
                && checks.stream().allMatch(CheckReport.Check::ok);
    }
}
