package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A payout of Shopify Payments, and what it was made of.
 *
 * @param happenedOn its date, unless that day was closed
 * @param amount what reached the bank; negative for a withdrawal
 * @param reference what the bank statement shows
 * @param lines they sum to the payout, in both currencies
 */
public record Payout(
        String payoutId,
        LocalDate date,
        LocalDate happenedOn,
        String currency,
        BigDecimal amount,
        String shopCurrency,
        BigDecimal shopAmount,
        @Nullable String reference,
        List<Line> lines) {
    public enum Kind {
        @JsonProperty("charge")
        CHARGE,
        @JsonProperty("refund")
        REFUND,
        @JsonProperty("fee")
        FEE,
        @JsonProperty("dispute")
        DISPUTE,
        @JsonProperty("reserve")
        RESERVE,
        @JsonProperty("tax")
        TAX,
        @JsonProperty("other")
        OTHER;

        /** Whether the money is an order's payment or refund, which has an entry of its own. */
        public boolean isPayment() {
            return this == CHARGE || this == REFUND;
        }
    }

    /**
     * The transactions of one day and kind. What adds to the payout is positive.
     *
     * @param name Shopify's own, for the kind {@code other}
     * @param gateway the one that its payments were booked under, which for Shop Pay's instalments is not Shopify Payments
     * @param fxDifference by how much {@code shopAmount} is above the payments that were booked
     */
    public record Line(
            LocalDate date,
            LocalDate happenedOn,
            Kind kind,
            @Nullable String name,
            String gateway,
            int count,
            BigDecimal amount,
            BigDecimal shopAmount,
            BigDecimal fxDifference) {
        public Line plus(Line more) {
            return new Line(
                    date,
                    happenedOn,
                    kind,
                    name,
                    gateway,
                    count + more.count,
                    amount.add(more.amount),
                    shopAmount.add(more.shopAmount),
                    fxDifference.add(more.fxDifference));
        }

        /** What it changes in the clearing account before the payout leaves it, in the shop's currency. */
        public BigDecimal adjustment() {
            return kind.isPayment() ? fxDifference : shopAmount;
        }

        Line negated() {
            return new Line(
                    date,
                    happenedOn,
                    kind,
                    name,
                    gateway,
                    count,
                    amount.negate(),
                    shopAmount.negate(),
                    fxDifference.negate());
        }

        Line on(LocalDate day) {
            return new Line(day, day, kind, name, gateway, count, amount, shopAmount, fxDifference);
        }
    }

    /** The same figures, all on one day. */
    public Payout on(LocalDate day) {
        return new Payout(
                payoutId,
                day,
                day,
                currency,
                amount,
                shopCurrency,
                shopAmount,
                reference,
                lines.stream().map(line -> line.on(day)).toList());
    }

    Payout negated() {
        return new Payout(
                payoutId,
                date,
                happenedOn,
                currency,
                amount.negate(),
                shopCurrency,
                shopAmount.negate(),
                reference,
                lines.stream().map(Line::negated).toList());
    }
}
