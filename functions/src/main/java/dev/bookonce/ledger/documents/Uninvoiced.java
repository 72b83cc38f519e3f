package dev.bookonce.ledger.documents;

import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.holds.BookedByHand;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** An order with money taken or goods shipped, and no invoice. */
public final class Uninvoiced {
    private Uninvoiced() {}

    /** The time of the first payment or shipment. Empty if the order has an invoice, is about to get one, or needs none. */
    public static Optional<Instant> since(OrderFacts facts) {
        Ruling ruling = facts.found();
        OrderSnapshot order = facts.order();
        boolean invoiced = !facts.booked().documents().isEmpty()
                || ruling.documents().findAny().isPresent();
        // A due order that nothing holds up, yet has no document, was invoiced in the ERP or comes to nothing.
        boolean unhindered = ruling.holds().isEmpty() && ruling.waits().isEmpty();
        boolean dealtWith = facts.history().due().stream()
                .anyMatch(due ->
                        facts.isOpening(due.at()) || BookedByHand.covers(due.at(), facts.booked()) || unhindered);
        if (invoiced || dealtWith) {
            return Optional.empty();
        }
        boolean keepsMoney = Money.sum(order.movements(), Transaction::signed).signum() > 0;
        boolean stillSold = Money.sum(facts.changes(), Change::total).signum() > 0;
        Stream<Instant> paid = keepsMoney ? order.payments().stream().map(Transaction::at) : Stream.empty();
        Stream<Instant> shipped = order.fulfillments().stream()
                .filter(shipment -> stillSold && shipment.cancelledAt() == null)
                .map(Fulfillment::at);
        return Stream.concat(paid, shipped).min(Comparator.naturalOrder());
    }
}
