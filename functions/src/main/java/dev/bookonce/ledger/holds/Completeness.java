package dev.bookonce.ledger.holds;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.support.Digest;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sales in the platform's ledger must add up to the order's total. No line is ever invented to close a gap. */
public record Completeness(Clearance clearance, @Nullable Instant unbalancedSince) {

    public static Ruling rule(OrderFacts facts) {
        return of(facts).clearance().raising(Ruling.Doubt.SALES_INCOMPLETE);
    }

    public static Completeness of(OrderFacts facts) {
        OrderSnapshot order = facts.order();
        Optional<String> gap = gap(facts);
        if (gap.isEmpty() || facts.isOpening(order.updatedAt())) {
            return new Completeness(gap.isEmpty() ? Clearance.BOOK : Clearance.notYet(Ruling.NONE), null);
        }
        Instant since = facts.booked().basis().unbalancedSince();
        if (since == null
                || !(facts.hasLasted(since, OrderFacts.LEDGER_LAG)
                        || facts.hasLasted(order.updatedAt(), OrderFacts.LEDGER_LAG))) {
            return new Completeness(Clearance.await(gap.get()), requireNonNullElse(since, facts.now()));
        }
        Money difference = order.currentTotal().subtract(Money.sum(order.sales(), Sale::total));
        var hold = new Hold(
                HoldKind.UNBALANCED.of(Digest.of(difference.amount())).at(order.updatedAt()),
                gap.get(),
                "Compare the order with " + facts.platform() + "'s sales report.",
                Choice.book("Book the sales as they are, though they do not add up to the total."),
                BookedByHand.choice(order));
        return new Completeness(facts.unlessSettled(hold), since);
    }

    private static Optional<String> gap(OrderFacts facts) {
        OrderSnapshot order = facts.order();
        List<Change> changes = facts.changes();
        if (order.agreements().isEmpty()) {
            return Optional.of(facts.platform() + "'s ledger has no sales for it.");
        }
        Set<String> refunds = order.refunds().stream().map(Refund::id).collect(toSet());
        for (Agreement agreement : order.agreements()) {
            if (agreement.refundId() != null && !refunds.contains(agreement.refundId())) {
                return Optional.of(facts.platform() + "'s ledger names refund " + agreement.refundId()
                        + ", which the order does not list.");
            }
        }
        Money all = Money.sum(order.sales(), Sale::total);
        Money unadjusted = Money.sum(changes, Change::totalWithoutAdjustments);
        // The platform's total may count what a refund of lines kept back, and still leave out a refund of money alone.
        List<Change> ofLines =
                changes.stream().filter(change -> !change.isOnlyAdjustments()).toList();
        Money withLines = Money.sum(Change.salesOf(ofLines), sale -> !Settlement.madeSale(sale.id()), Sale::total);
        Money total = order.currentTotal();
        boolean zeroedByCancelling = total.signum() == 0 && order.cancelledAt() != null;
        return Stream.of(all, unadjusted, withLines).anyMatch(sum -> Money.same(sum, total)) || zeroedByCancelling
                ? Optional.empty()
                : Optional.of("Its sales add up to " + facts.named(all) + ", but " + facts.platform() + "'s total is "
                        + facts.named(total) + ".");
    }
}
