package dev.bookonce.ledger.snapshot;

import com.fasterxml.jackson.annotation.JsonInclude;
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
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An order of a shop that overwrites its orders: how it is now, and not how it came to be so.
 *
 * @param identity tells it from another order that gets the same id, as after the shop is restored from a backup
 * @param rate units of the shop's currency for one of the customer's; null if the shop gives none
 * @param stageSince its last change, if the shop does not date a status
 * @param takenAtCheckout whether the shop took it at once, without waiting for its money
 * @param total before refunds, like {@code tax}; both are rounded as the shop now rounds
 * @param slack by how much its total and tax may miss its lines, beyond the rounding of each amount
 * @param shippedAt null if it has never been shipped
 * @param refunds oldest first
 * @param refundedWithoutRecord what its lines count as refunded beyond those refunds
 * @param invoiceNumbers by a line's id, the number of the shop's own invoice that has it
 * @param gap null unless something other than its sums shows that it is half written
 * @param guessedDiscount null unless its discount's split between the tax rates is a guess; then that split, in words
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
        Instant stageSince,
        boolean takenAtCheckout,
        BigDecimal total,
        BigDecimal tax,
        BigDecimal slack,
        List<StatedLine> lines,
        Payment payment,
        @Nullable Instant shippedAt,
        List<StatedRefund> refunds,
        List<StatedLine> refundedWithoutRecord,
        Map<String, String> invoiceNumbers,
        Buyer buyer,
        Details details,
        Circumstances circumstances,
        @Nullable String gap,
        @Nullable String guessedDiscount,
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
        /** Its status says that it is refunded, and the shop has made no refund. */
        SAID_TO_BE_REFUNDED,
        /** It is deleted, and can be restored. */
        TRASHED
    }

    /** @param manual whether a person says that the money has come, as for a bank transfer */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Gateway(@Nullable String name, PaidBy means, boolean manual) {}

    /**
     * How the order is paid for.
     *
     * @param at when the shop called it paid; null if it has not
     * @param listed null if the shop names no sums, so that the one payment is the order's total
     */
    public record Payment(
            Gateway gateway,
            @Nullable Instant at,
            @Nullable String reference,
            @Nullable List<StatedPayment> listed) {
        /** When it was called paid, and when each sum came. */
        public Stream<Instant> moments() {
            return Stream.concat(
                    Stream.ofNullable(at),
                    Stream.ofNullable(listed).flatMap(List::stream).map(StatedPayment::at));
        }
    }

    public boolean isSold() {
        return stage == Stage.TAKEN || payment.moments().findAny().isPresent();
    }

    /** Whether nothing more will be shipped. */
    public boolean isCalledOff() {
        return stage != Stage.TAKEN && stage != Stage.AWAITED;
    }

    /** Whether the refund came after the payment. One that came before it only lowers what is to be paid. */
    public boolean paysBack(StatedRefund refund) {
        return payment.moments().anyMatch(paid -> !paid.isAfter(refund.at()));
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
