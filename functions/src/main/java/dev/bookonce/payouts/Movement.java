package dev.bookonce.payouts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.storefront.PayoutSource.BalanceTransaction;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transaction of Shopify Payments, with the kind that its type had when it was read.
 *
 * @param id null in format 2
 * @param account null for a payment or a refund, and in format 2
 * @param opening whether it is from before {@code bookFrom}
 * @param amount in the payout's currency, before the fee that {@code net} is after
 * @param transactionId the id of the order's payment or refund
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
@RecordBuilder
record Movement(
        @Nullable String id,
        String type,
        Payout.Kind kind,
        @Nullable Account account,
        LocalDate date,
        boolean opening,
        BigDecimal amount,
        BigDecimal net,
        @Nullable String transactionId,
        @Nullable String orderId,
        @Nullable String orderName)
        implements MovementBuilder.With {

    static Movement of(BalanceTransaction given, ZoneId zone, Instant bookFrom) {
        String currency = given.net().currency();
        return new Movement(
                given.id(),
                given.type(),
                given.kind(),
                given.account(),
                LocalDate.ofInstant(given.at(), zone),
                given.at().isBefore(bookFrom),
                given.amount().writtenIn(currency),
                given.net().writtenIn(currency),
                given.transactionId(),
                given.orderId(),
                given.orderName());
    }

    Movement share(BigDecimal share, BigDecimal fee) {
        return withAmount(share).withNet(share.subtract(fee));
    }

    BigDecimal fee() {
        return amount.subtract(net);
    }

    /** Whether the payment went through Shopify Payments, so that its clearing account is known before it is booked. */
    boolean namesACardPayment() {
        return transactionId != null
                && List.of("CHARGE", "REFUND", "REFUND_FAILURE").contains(type);
    }

    /** Whether it is a failed payout's money, in one sum. */
    boolean isReturnedMoney() {
        return Account.SHOPIFY_PAYMENTS.equals(account);
    }

    /** A digest that is equal for two transactions that differ only in their ids. */
    String contents() {
        return Digest.of(type, date, amount.toPlainString(), net.toPlainString(), Words.text(transactionId));
    }
}
