package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * That a period was closed, or reopened.
 *
 * @param closedThrough the last day that is closed from now on
 * @param reason why it was reopened
 * @param unfinished what was still unfinished when the period was closed by force
 * @param closedOver the same, by the days that it concerns; null in format 2
 * @param proven how far Shopify Payments' own list proved the books then, if at all
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PeriodChange(
        LocalDate closedThrough,
        String by,
        @Nullable String reason,
        @Nullable Unfinished unfinished,
        @Nullable List<Concerning> closedOver,
        @Nullable Proven proven) {
    /** What was unfinished in a span of months, cut to the days that were being closed. */
    public record Concerning(LocalDate from, LocalDate to, Unfinished unfinished) {}

    /** Every payment of those gateways up to that day is in a booked payout, and so is all that Shopify has deducted. */
    public record Proven(LocalDate through, List<String> gateways, List<Gap> gaps) {
        /** Days for which the proof does not hold, since some of their entries had to be dated later. */
        public record Gap(LocalDate from, LocalDate to) {}

        public boolean holdsOn(LocalDate day) {
            return !day.isAfter(through)
                    && gaps.stream().allMatch(gap -> day.isBefore(gap.from) || day.isAfter(gap.to));
        }
    }

    public static PeriodChange reopening(LocalDate closedThrough, String by, String reason) {
        return new PeriodChange(closedThrough, by, reason, null, null, null);
    }
}
