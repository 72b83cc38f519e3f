package dev.bookonce.ledger.history;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Policy;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.support.Bounds;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An order falls due for its invoice at a moment in its own history, not when we read it. If cancelled before that, it never does. */
public final class FallingDue {
    /**
     * The moment at which an order fell due, that is, became ready for its invoice.
     *
     * @param changes how many of its changes had happened by then
     */
    public record Due(int changes, Instant at) {}

    private FallingDue() {}

    /**
     * The trigger ({@code invoiceOn}) that applies to this order. The ERP holds just the invoices that fell due before the cut-over
     * under the trigger in force then. So that trigger applies whenever either it or today's trigger would date the invoice before the
     * cut-over.
     */
    static InvoiceOn trigger(List<Change> changes, OrderSnapshot order, BookedSoFar booked, Policy policy) {
        InvoiceOn kept = booked.basis().invoiceOn();
        if (kept != null || policy.invoiceOn() == policy.atCutOver()) {
            return requireNonNullElse(kept, policy.invoiceOn());
        }
        boolean beforeCutOver = Stream.of(policy.atCutOver(), policy.invoiceOn())
                .flatMap(trigger -> reached(changes, trigger, order).stream())
                .anyMatch(due -> policy.isOpening(due.at()));
        return beforeCutOver ? policy.atCutOver() : policy.invoiceOn();
    }

    static Optional<Due> of(List<Change> changes, InvoiceOn trigger, OrderSnapshot order, BookedSoFar booked) {
        // Once invoiced, an order goes on being corrected, even if the platform no longer shows it as due.
        return reached(changes, trigger, order)
                .or(() -> booked.sales().isEmpty() ? Optional.empty() : reached(changes, InvoiceOn.CREATED, order));
    }

    private static Optional<Due> reached(List<Change> changes, InvoiceOn trigger, OrderSnapshot order) {
        if (changes.isEmpty()) {
            return Optional.empty();
        }

        Optional<Due> placed = Optional.of(new Due(1, changes.get(0).at()));
        List<Change> live = Cancellation.before(changes, order);
        Optional<Due> paid =
                Imported.isPaid(changes, order) ? placed : earlier(paid(live, order), calledPaid(live, order));
        return switch (trigger) {
            case CREATED -> placed;
            case PAID -> paid;
            case FULFILLED -> fulfilled(live, order, paid);
            case PAID_OR_FULFILLED -> earlier(paid, fulfilled(live, order, paid));
        };
    }

    /** With nothing that needs shipping there may never be a fulfilment, so payment stands in for it. */
    private static Optional<Due> fulfilled(List<Change> live, OrderSnapshot order, Optional<Due> paid) {
        Set<String> unshippable = order.lines().stream()
                .filter(line -> !line.needsShipping())
                .map(LineItem::id)
                .collect(toSet());
        List<Sale> products = live.get(0).sales().stream()
                .filter(sale -> sale.item().kind() == LineKind.PRODUCT)
                .toList();
        if (products.isEmpty()) {
            return paid;
        }
        Optional<Due> shipped = OpenUnits.allShipped(live, order, unshippable);
        boolean nothingToShip = products.stream()
                .allMatch(sale -> unshippable.contains(sale.item().id()));
        return nothingToShip ? earlier(paid, shipped) : shipped;
    }

    private static Optional<Due> earlier(Optional<Due> one, Optional<Due> other) {
        return Stream.concat(one.stream(), other.stream())
                .min(Comparator.comparing(Due::at).thenComparing(Due::changes));
    }

    /** The shop's word counts even where its total is less than its lines, as when a plugin has taken off a gift card. */
    private static Optional<Due> calledPaid(List<Change> changes, OrderSnapshot order) {
        return Optional.ofNullable(order.markings().paidAt())
                .map(at -> new Due(
                        (int) Math.max(
                                1,
                                changes.stream()
                                        .filter(change -> change.at().isBefore(at))
                                        .count()),
                        at));
    }

    /** The first time that the payments covered the order's sales. */
    private static Optional<Due> paid(List<Change> changes, OrderSnapshot order) {
        var payments = new ArrayDeque<>(order.payments());
        payments.removeIf(payment -> Cancellation.precedes(payment.at(), order));
        Money unpaid = Money.ZERO;
        for (int i = 0; i < changes.size(); i++) {
            Instant at = changes.get(i).at();
            Instant next = i + 1 < changes.size() ? changes.get(i + 1).at() : Instant.MAX;
            unpaid = unpaid.add(changes.get(i).total());
            while (unpaid.signum() > 0
                    && !payments.isEmpty()
                    && payments.getFirst().at().isBefore(next)) {
                Transaction payment = payments.removeFirst();
                unpaid = unpaid.subtract(payment.amount());
                at = Bounds.max(at, payment.at());
            }
            if (unpaid.signum() <= 0 && !changes.get(i).isVoid()) {
                return Optional.of(new Due(i + 1, at));
            }
            if (paysExactly(payments, next, unpaid)) {
                return Optional.of(new Due(i + 1, next));
            }
        }
        return Optional.empty();
    }

    /** Timestamps have whole seconds. Payments in the next change's second count as earlier if they exactly pay what was owed before it. */
    private static boolean paysExactly(Collection<Transaction> payments, Instant second, Money unpaid) {
        Money paid = Money.ZERO;
        for (Transaction payment : payments) {
            paid = paid.add(payment.amount());
            if (!payment.at().equals(second) || Money.same(paid, unpaid)) {
                return payment.at().equals(second);
            }
        }
        return false;
    }
}
