package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.support.Amounts;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An order of a shop that overwrites its orders: how it is now, and not how it came to be so.
 *
 * @param identity tells it from another order that gets the same id, as after the shop is restored from a backup
 * @param rate units of the shop's currency for one of the customer's; null if the shop gives none
 * @param takenAtCheckout whether the shop took it at once, without waiting for its money
 * @param total before refunds, like {@code tax}; both are rounded as the shop now rounds
 * @param shippedAt null if it has never been shipped
 * @param refunds oldest first
 * @param gap null unless something other than its sums shows that it is half written
 * @param notes what an accountant should know of how it was read
 */
@RecordBuilder
public record StatedOrder(
        Platform platform,
        String id,
        String name,
        String identity,
        Instant createdAt,
        Instant updatedAt,
        ZoneId zone,
        String currency,
        String shopCurrency,
        @Nullable BigDecimal rate,
        Stage stage,
        boolean takenAtCheckout,
        BigDecimal total,
        BigDecimal tax,
        List<StatedLine> lines,
        Payment payment,
        @Nullable Instant shippedAt,
        List<StatedRefund> refunds,
        Buyer buyer,
        Details details,
        Circumstances circumstances,
        @Nullable String gap,
        List<String> notes)
        implements ShownOrder, StatedOrderBuilder.With {

    /** What its status says. Whatever that is, an order that has been paid stays sold. */
    public enum Stage {
        /** The shop is waiting for the customer to finish the checkout, or to pay. */
        AWAITED,
        /** The shop means to deliver it, or has. */
        TAKEN,
        CANCELLED,
        /** Its payment failed, or was taken back by the bank. */
        FAILED,
        REFUNDED,
        /** It is deleted, and can be restored. */
        TRASHED
    }

    /**
     * How the order is paid for. The shop names no sum.
     *
     * @param manual whether a person says that the money has come, as for a bank transfer
     * @param at null while it is unpaid
     */
    public record Payment(
            @Nullable String gateway,
            PaidBy means,
            boolean manual,
            @Nullable Instant at,
            @Nullable String reference) {}

    public boolean isSold() {
        return stage == Stage.TAKEN || payment.at() != null;
    }

    /** Whether nothing more will be shipped. */
    public boolean isCalledOff() {
        return stage != Stage.TAKEN && stage != Stage.AWAITED;
    }

    /** Whether the refund came after the payment. One that came before it only lowers what is to be paid. */
    public boolean paysBack(StatedRefund refund) {
        return payment.at() != null && !payment.at().isAfter(refund.at());
    }

    @Override
    public boolean test() {
        return false;
    }

    @Override
    public Money currentTotal() {
        return new Money(
                isSold() ? total.subtract(Amounts.sum(refunds.stream().map(StatedRefund::amount))) : BigDecimal.ZERO,
                currency);
    }

    @Override
    public boolean reservesStock() {
        return isSold() && !isCalledOff() && shippedAt == null && lines.stream().anyMatch(StatedLine::isStocked);
    }

    @Override
    public StatedOrder soldBy(Seller stated) {
        return withCircumstances(circumstances.withSeller(stated.over(circumstances.seller())));
    }
}
