package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.LineItem;
import dev.bookonce.ledger.snapshot.Markings;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Return;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.snapshot.Units;
import dev.bookonce.support.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives an observed history the form in which the rules take any order. */
public final class DerivedSnapshot {
    private final StatedOrder order;
    private final Observed observed;
    private final BookedSoFar booked;
    private final DerivedAmounts amounts;
    private final DerivedSales sales;

    /** By the id of a payment that the shop lists, how many receipts it has had. */
    private final Map<String, Integer> receipts = new HashMap<>();

    private final List<Transaction> transactions = new ArrayList<>();
    private final List<Refund> refunds = new ArrayList<>();
    private final List<Fulfillment> fulfillments = new ArrayList<>();
    private final List<Return> returns = new ArrayList<>();

    private DerivedSnapshot(StatedOrder order, BookedSoFar booked) {
        this.order = order;
        this.booked = booked;
        observed = requireNonNull(booked.basis().observed());
        amounts = DerivedAmounts.of(observed, booked.basis().rate());
        sales = new DerivedSales(order, observed, amounts);
    }

    /** @param booked with the history and the rate that are believed; only the buyer, the details and the like are taken from the order */
    public static OrderSnapshot of(StatedOrder order, BookedSoFar booked) {
        var derived = new DerivedSnapshot(order, booked);
        for (int place = 0; place < derived.observed.events().size(); place++) {
            derived.add(place + 1, derived.asDecided(derived.observed.events().get(place)));
        }
        // An order counts as shipped even if no unit was left to leave.
        Optional.ofNullable(derived.observed.shippedAt())
                .ifPresent(at -> derived.fulfillments.add(new Fulfillment(at, null, List.of())));
        return derived.snapshot();
    }

    /** A refund that is in doubt takes its units off the order, and has no amounts unless a person has it booked. */
    private ObservedEvent asDecided(ObservedEvent event) {
        return isLeftOut(event)
                ? new ObservedEvent(
                        event.kind(),
                        event.at(),
                        event.entries().stream()
                                .filter(entry -> entry.quantity() != 0)
                                .map(entry -> Entry.ofUnits(requireNonNull(entry.line()), entry.quantity()))
                                .toList(),
                        event.refund(),
                        null)
                : event;
    }

    private boolean isLeftOut(ObservedEvent event) {
        ObservedEvent.Refunded refund = event.refund();
        return refund != null
                && refund.doubt() != null
                && booked.decisionOn(HoldKind.REFUND_UNCLEAR.of(refund.id()))
                        .filter(HoldAction.BOOK::equals)
                        .isEmpty();
    }

    private void add(int number, ObservedEvent event) {
        sales.add(number, event, isLeftOut(event));
        switch (event.kind()) {
            case SALE, VOID -> {}
            case PAYMENT -> move(order.id(), Transaction.Kind.PAYMENT, event);
            case RECEIPT -> {
                ObservedEvent.Moved money = requireNonNull(event.money());
                String id = "payment-" + money.id();
                move(
                        WorkingCopy.counted(id, receipts.merge(id, 1, Integer::sum) - 1L),
                        money.amount().signum() > 0 ? Transaction.Kind.PAYMENT : Transaction.Kind.REFUND,
                        event);
            }
            case REFUND -> {
                String id = event.itsRefund().id();
                refunds.add(new Refund(id, event.at(), null, move(id, Transaction.Kind.REFUND, event), List.of()));
            }
            case UNDOING -> move(event.itsRefund().id() + "-undone", Transaction.Kind.PAYMENT, event);
            case STOCK -> {
                Optional.of(units(event, -1))
                        .filter(left -> !left.isEmpty())
                        .ifPresent(left -> fulfillments.add(new Fulfillment(event.at(), null, left)));
                returns.add(new Return(sales.idOf(number), false, units(event, 1)));
            }
        }
    }

    /** Returns the event's transaction, if it has one. */
    private List<Transaction> move(String id, Transaction.Kind kind, ObservedEvent event) {
        List<Transaction> moved = Stream.ofNullable(event.money())
                .map(money -> new Transaction(
                        id,
                        kind,
                        Transaction.State.SUCCEEDED,
                        money.gateway().name(),
                        Account.tenderOf(money.gateway().name()),
                        money.gateway().means(),
                        money.gateway().manual(),
                        event.at(),
                        amounts.customers(money.amount().abs()),
                        amounts.shops(money.amount().abs()),
                        Money.ZERO,
                        money.reference()))
                .toList();
        transactions.addAll(moved);
        return moved;
    }

    private static List<Units> units(ObservedEvent event, int sign) {
        return event.entries().stream()
                .filter(entry -> entry.quantity() * sign > 0)
                .map(entry -> new Units(requireNonNull(entry.line()), null, entry.quantity() * sign, event.at()))
                .toList();
    }

    private OrderSnapshot snapshot() {
        List<Agreement> agreements = sales.agreements();
        Money total = Money.sum(agreements, agreement -> Money.sum(agreement.sales(), Sale::total));

        return new OrderSnapshot(
                order.platform(),
                order.id(),
                order.name(),
                false,
                order.createdAt(),
                order.updatedAt(),
                observed.cancelledAt(),
                order.zone(),
                observed.currency(),
                observed.shopCurrency(),
                // Whatever has been paid has its transaction, so nothing is to be taken as paid elsewhere.
                OrderSnapshot.Paid.NOT_IN_FULL,
                total,
                order.buyer(),
                order.details(),
                order.circumstances(),
                agreements,
                lineItems(),
                transactions,
                fulfillments,
                refunds,
                returns,
                List.of(),
                Set.of(),
                markings());
    }

    private Markings markings() {
        Markings.Ending ending = switch (order.stage()) {
            case FAILED -> Markings.Ending.FAILED;
            case SAID_TO_BE_REFUNDED -> Markings.Ending.REFUNDED;
            case AWAITED, TAKEN, CANCELLED, REFUNDED, TRASHED -> Markings.Ending.CANCELLED;
        };
        return new Markings(
                observed.standing(Kind.PAYMENT)
                        .map(ObservedEvent::at)
                        .findFirst()
                        .orElse(null),
                observed.closedAt(),
                ending,
                sales.invoiceNumbers(),
                sales.creditNumbers(),
                sales.taxShares(),
                observed.guessedDiscount());
    }

    /** What needs no shipping names no article, and so moves no stock. */
    private List<LineItem> lineItems() {
        Map<String, Integer> open = observed.shippedAt() == null && observed.closedAt() == null
                ? Shipments.unitsToShip(observed)
                : Map.of();
        return observed.lines().stream()
                .filter(line -> line.kind() == LineKind.PRODUCT)
                .map(line -> line.needsShipping()
                        ? new LineItem(
                                line.id(),
                                line.sku(),
                                Lists.last(line.article()).orElse(null),
                                false,
                                open.getOrDefault(line.id(), 0),
                                true,
                                true)
                        : new LineItem(line.id(), null, null, false, 0, false, true))
                .toList();
    }
}
