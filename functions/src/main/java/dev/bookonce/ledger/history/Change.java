package dev.bookonce.ledger.history;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.support.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the merchant did to an order, with the sales that it caused, however many agreements they came in.
 *
 * @param returnId set where its goods come back from the customer, and so were already shipped
 */
@RecordBuilder
public record Change(
        Instant at,
        List<Sale> sales,
        @Nullable Refund refund,
        @Nullable String returnId,
        RefundState state) implements ChangeBuilder.With {

    Change(Instant at, List<Sale> sales, @Nullable Refund refund, @Nullable String returnId) {
        this(
                at,
                sales,
                refund,
                returnId == null && refund != null ? refund.returnId() : returnId,
                RefundState.of(refund));
    }

    public static List<Sale> salesOf(List<Change> changes) {
        return changes.stream().flatMap(change -> change.sales.stream()).toList();
    }

    public Money total() {
        return Money.sum(sales, Sale::total);
    }

    /** What the change takes off the customer's debt. */
    public Money credit() {
        return total().negate();
    }

    public Money totalWithoutAdjustments() {
        return total().subtract(Money.sum(adjustments(), Sale::total));
    }

    public Money paidOut() {
        return refund == null ? Money.ZERO : refund.paid();
    }

    /** Its refund's transactions, whatever became of them. */
    List<Transaction> attempts() {
        return refund == null ? List.of() : refund.transactions();
    }

    /** What its refund set out to pay. */
    public Money attempted() {
        return Money.sum(attempts(), Transaction::amount);
    }

    /** What its refund failed to pay. */
    public Money unpaid() {
        return refund == null
                ? Money.ZERO
                : Money.sum(refund.outstanding(Transaction.State.FAILED), Transaction::amount);
    }

    List<Sale> adjustments() {
        return sales.stream().filter(Sale::isAdjustment).toList();
    }

    public boolean isOnlyAdjustments() {
        return sales.stream().allMatch(Sale::isAdjustment);
    }

    /** Whether it calls off an unpaid order, which leaves nothing to pay and yet does not make the order paid. */
    boolean isVoid() {
        return sales.stream().anyMatch(sale -> sale.action() == Sale.Action.VOID);
    }

    public boolean isCompleted() {
        return state == RefundState.COMPLETED;
    }

    Change plus(List<Sale> more) {
        return withSales(Lists.joined(sales, more));
    }

    Change without(Predicate<Sale> dropped) {
        return withSales(sales.stream().filter(dropped.negate()).toList());
    }
}
