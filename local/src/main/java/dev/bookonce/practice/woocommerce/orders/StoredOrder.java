package dev.bookonce.practice.woocommerce.orders;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.overwritten.StoredRefund;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Dispute;
import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Statuses;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Trigger;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An order as WooCommerce would have it. An edit overwrites its lines, and a refund leaves them alone. It is paid in
 * full or not at all, and shipped in full or not at all.
 */
public record StoredOrder(OrderState truth, Marks marks) {

    /** The list that holds the item. What is neither a product nor shipping is a fee. */
    public static String listOf(StoredItem item) {
        if (item.line().product().needsFulfilling()) {
            return "line_items";
        }
        return item.isShipping() ? "shipping_lines" : "fee_lines";
    }

    public Status status() {
        return marks.trashed ? Status.TRASH : statusOutsideTheTrash();
    }

    public List<StoredItem> items() {
        return StoredItem.allOf(truth);
    }

    public Charge total() {
        return StoredItem.sum(items());
    }

    /** Oldest first. */
    public List<StoredRefund> refunds() {
        return StoredRefund.shownOf(truth);
    }

    /** WooCommerce refuses a refund of more than this. It knows no sum paid, so an edit lowers it too. */
    public BigDecimal refundable() {
        return total().total().subtract(truth.account().refunded());
    }

    public Optional<Instant> paidAt() {
        return truth.account().isDue(Trigger.PAID)
                ? Optional.of(
                        payment().map(Transaction::at).orElse(truth.origin().createdAt()))
                : Optional.empty();
    }

    /** Completing an order marks it as paid, so one that is shipped first is completed when its money comes. */
    public Optional<Instant> completedAt() {
        return paidAt().filter(paid -> Statuses.isFulfilled(truth))
                .map(paid -> truth.fulfillments().stream()
                        .filter(shipment -> shipment.status() == Fulfillment.Status.SUCCESS)
                        .map(Fulfillment::createdAt)
                        .reduce(paid, BinaryOperator.maxBy(Comparator.naturalOrder())));
    }

    /** What the checkout noted on the shipping line, such as "Mug &times; 3, Book &times; 1". No edit changes it. */
    public String parcelContents() {
        return truth.agreements().stream()
                .limit(1)
                .flatMap(placement -> placement.sales().stream())
                .flatMap(sale -> Stream.ofNullable(sale.units()))
                .filter(units -> truth.lines().get(units.line()).product().needsShipping())
                .map(units -> Spelling.escaped(
                                truth.lines().get(units.line()).product().title()) + " &times; " + units.quantity())
                .collect(Collectors.joining(", "));
    }

    /** An order that is taken without its money is one that awaits a bank transfer. */
    public PaymentMethod paymentMethod() {
        return payment()
                .map(paid -> PaymentMethod.of(paid.gateway()))
                .orElse(
                        marks.awaitsCard || !truth.transactions().isEmpty()
                                ? PaymentMethod.CARD
                                : PaymentMethod.BANK_TRANSFER);
    }

    Optional<Transaction> payment() {
        return truth.transactions().stream().filter(Transaction::isPayment).findFirst();
    }

    /** Whether the units of its lines are taken from stock. */
    boolean holdsStock() {
        return switch (statusOutsideTheTrash()) {
            case PENDING, CANCELLED -> false;
            case FAILED -> paidAt().isPresent();
            default -> true;
        };
    }

    int restocked(StoredItem item) {
        return StoredRefund.isAbandoned(truth)
                ? 0
                : StoredRefund.allOf(truth).stream()
                        .filter(refund -> refund.outcome() == Transaction.Status.SUCCESS
                                || marks.deletedRefunds.contains(refund.truth().id()))
                        .mapToInt(refund -> refund.restocks(item, truth))
                        .sum();
    }

    private Status statusOutsideTheTrash() {
        if (truth.isCancelled()) {
            return Status.CANCELLED;
        }
        return truth.account().isDue(Trigger.PAID) ? statusOncePaid() : statusUntilPaid();
    }

    private Status statusUntilPaid() {
        if (Statuses.isDeclined(truth)) {
            return Status.FAILED;
        }
        return marks.awaitsCard ? Status.PENDING : Status.ON_HOLD;
    }

    /** A chargeback shows as it does under Stripe's plugin. */
    private Status statusOncePaid() {
        if (marks.staysRefunded
                || (truth.lastPaidRefund().isPresent() && refundable().signum() <= 0)) {
            return Status.REFUNDED;
        }
        if (hasDispute(Dispute.Status.LOST)) {
            return Status.FAILED;
        }
        if (hasDispute(Dispute.Status.NEEDS_RESPONSE)) {
            return Status.ON_HOLD;
        }
        return Statuses.isFulfilled(truth) ? Status.COMPLETED : Status.PROCESSING;
    }

    private boolean hasDispute(Dispute.Status status) {
        return truth.disputes().stream().anyMatch(dispute -> dispute.status() == status);
    }
}
