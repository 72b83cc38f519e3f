package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.history.Cancellation;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Cancelling reverses nothing by itself. An order that was paid or invoiced needs a reversal in the platform's ledger. */
public final class CancelledOrders {
    private static final Duration PATIENCE = Duration.ofDays(3);

    private CancelledOrders() {}

    public static Ruling rule(OrderFacts facts) {
        Instant cancelledAt = facts.order().cancelledAt();
        return cancelledAt == null || facts.isOpening(cancelledAt)
                ? Ruling.NONE
                : Ruling.all(List.of(reversal(cancelledAt, facts), moneyKept(facts)));
    }

    private static Ruling reversal(Instant cancelledAt, OrderFacts facts) {
        OrderSnapshot order = facts.order();
        boolean moneyAtStake =
                facts.history().due().isPresent() || !order.payments().isEmpty();
        if (!moneyAtStake || !Cancellation.lacksReversal(facts.changes(), order)) {
            return Ruling.NONE;
        }
        boolean failed = DisputeAdvice.isSuspected(order);
        if (!facts.hasLasted(cancelledAt, PATIENCE)) {
            return Ruling.await(
                    failed
                            ? "It failed after it was paid, which may be a chargeback."
                            : "It is cancelled and not yet refunded.");
        }
        var hold = new Hold(
                HoldKind.CANCELLED_WITHOUT_REFUND.ofTheOrder(),
                (failed
                                ? "It was paid, and then marked as failed, which may be a chargeback, on "
                                : "It was cancelled on ")
                        + order.dateOf(cancelledAt) + ", and " + facts.platform() + " still counts "
                        + facts.named(Money.sum(facts.changes(), Change::total)) + " as sold.",
                DisputeAdvice.or(
                        "Refund it in " + facts.platform()
                                + ", and this clears. If the shop keeps the money, resolve the order.",
                        order),
                Choice.dismiss("Leave the order's documents and payments as they are."));
        return facts.unlessSettled(hold).ruling();
    }

    /** An order that is cancelled before it falls due gets no invoice, so money that the shop keeps is on no document. */
    private static Ruling moneyKept(OrderFacts facts) {
        Money kept = Money.sum(facts.order().movements(), Transaction::signed);
        return facts.history().due().isEmpty()
                        && facts.changes().stream().allMatch(Change::isCompleted)
                        && kept.signum() > 0
                ? Ruling.finding("It was cancelled before it fell due, so no invoice covers the " + facts.named(kept)
                        + " that has not been paid back.")
                : Ruling.NONE;
    }
}
