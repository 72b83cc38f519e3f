package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.history.Cancellation;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Markings;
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
        Markings.Ending ending = order.markings().endedAs();
        if (!facts.hasLasted(cancelledAt, PATIENCE)) {
            return Ruling.await(
                    switch (ending) {
                        case CANCELLED -> "It is cancelled and not yet refunded.";
                        case FAILED -> "It failed after it was paid, which may be a chargeback.";
                        case REFUNDED -> "Its status says that it is refunded, and it has no refund yet.";
                    });
        }
        String what = switch (ending) {
            case CANCELLED -> "It was cancelled on ";
            case FAILED -> "It was paid, and then marked as failed, which may be a chargeback, on ";
            case REFUNDED -> "It was marked as refunded, with no refund, on ";
        };
        var hold = new Hold(
                HoldKind.CANCELLED_WITHOUT_REFUND.ofTheOrder(),
                what + order.dateOf(cancelledAt) + ", and " + facts.platform() + " still counts "
                        + facts.named(Money.sum(facts.changes(), Change::total)) + " as sold.",
                nextStep(order),
                Choice.dismiss("Leave the order's documents and payments as they are."));
        return facts.unlessSettled(hold).ruling();
    }

    private static String nextStep(OrderSnapshot order) {
        return switch (order.markings().endedAs()) {
            case CANCELLED ->
                DisputeAdvice.or(
                        "Refund it in " + order.platform()
                                + ", and this clears. If the shop keeps the money, resolve the order.",
                        order);
            case FAILED ->
                "Gateways mark a paid order as failed when a chargeback is lost, so the customer may already have the money back. Ask the gateway before you pay anything. If it was a chargeback, book that in the ERP by hand and dismiss this hold.";
            case REFUNDED ->
                "If the money has gone back, record the refund in " + order.platform()
                        + " without paying it again, and this clears. If the shop keeps the money, resolve the order.";
        };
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
