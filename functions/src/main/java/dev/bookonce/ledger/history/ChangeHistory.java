package dev.bookonce.ledger.history;

import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.history.FallingDue.Due;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.util.List;
import java.util.Optional;

/**
 * What happened to an order, with each refund's sales gathered and nothing credited twice.
 *
 * @param excesses the refunds that paid out more than the customer was owed at the time
 * @param trigger the {@code invoiceOn} setting that applies to this order
 * @param due empty if the order has not fallen due for its invoice
 * @param rate empty for an order in a foreign currency that has sold nothing for money yet, or whose shop gives no rate
 */
public record ChangeHistory(
        List<Change> changes,
        List<Paybacks.Excess> excesses,
        InvoiceOn trigger,
        Optional<Due> due,
        Optional<ExchangeRate> rate,
        Retaxings retaxings) {

    public static ChangeHistory of(OrderSnapshot order, BookedSoFar booked, Policy policy) {
        // The ledger that BookOnce keeps for a shop files nothing in the wrong place.
        List<Change> gathered =
                order.platform().overwritesOrders() ? Changes.of(order) : StrayAdjustments.returned(Changes.of(order));
        Paybacks paybacks =
                Paybacks.in(AgreedCredits.added(FailedRefunds.madeGood(gathered, booked), order, booked), order);
        List<Change> changes = paybacks.changes();
        InvoiceOn trigger = FallingDue.trigger(changes, order, booked, policy);
        Optional<Due> due = FallingDue.of(changes, trigger, order, booked);
        Optional<ExchangeRate> rate = ExchangeRate.of(order, booked);
        return new ChangeHistory(changes, paybacks.excesses(), trigger, due, rate, Retaxings.in(changes, order));
    }
}
