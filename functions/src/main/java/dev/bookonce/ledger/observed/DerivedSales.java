package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.ledger.booked.Observed;
import dev.bookonce.ledger.booked.ObservedEvent;
import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedEvent.Kind;
import dev.bookonce.ledger.booked.ObservedLine;
import dev.bookonce.ledger.history.AgreedCredits;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.StatedOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Makes the agreements of an observed history, event by event, and notes what the shop says of each sale. */
final class DerivedSales {
    private static final Sale.Item ADJUSTMENT = new Sale.Item(LineKind.ADJUSTMENT, null, "Refund adjustment", null);

    private final StatedOrder order;
    private final DerivedAmounts amounts;
    private final Map<String, ObservedLine> lines;
    private final RefundedTaxes refundedTaxes;

    /** By a refund's id, the number of its event. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private final List<Agreement> agreements = new ArrayList<>();
    private final Map<String, String> invoiceNumbers = new HashMap<>();
    private final Map<String, String> creditNumbers = new HashMap<>();
    private final Map<String, Money> taxShares = new HashMap<>();

    DerivedSales(StatedOrder order, Observed observed, DerivedAmounts amounts) {
        this.order = order;
        this.amounts = amounts;
        refundedTaxes = new RefundedTaxes(new ExactLines(observed.currency()));
        lines = observed.lines().stream().collect(toMap(ObservedLine::id, line -> line));
    }

    /** @param leftOut whether it is a refund in doubt, whose sales go on no document */
    void add(int number, ObservedEvent event, boolean leftOut) {
        switch (event.kind()) {
            case SALE ->
                agree(
                        number,
                        event,
                        agreements.isEmpty() ? Sale.Action.ORDER : Sale.Action.UPDATE,
                        idsOf(number),
                        leftOut);
            case VOID -> agree(number, event, Sale.Action.VOID, idsOf(number), leftOut);
            case REFUND -> {
                numbers.put(event.itsRefund().id(), number);
                agree(number, event, Sale.Action.RETURN, idsOf(number), leftOut);
            }
            case UNDOING -> {
                int undone = requireNonNull(numbers.get(event.itsRefund().id()));
                agree(number, event, Sale.Action.RETURN, idsOf(undone).andThen(Sale::idOfUndoing), leftOut);
            }
            case PAYMENT, RECEIPT, STOCK -> {}
        }
    }

    List<Agreement> agreements() {
        return agreements;
    }

    Map<String, String> invoiceNumbers() {
        return invoiceNumbers;
    }

    Map<String, String> creditNumbers() {
        return creditNumbers;
    }

    Map<String, Money> taxShares() {
        return taxShares;
    }

    String idOf(int number) {
        return order.id() + "/" + number;
    }

    private void agree(
            int number, ObservedEvent event, Sale.Action action, Function<Integer, String> saleIds, boolean leftOut) {
        ObservedEvent.Refunded refund = event.refund();
        var sales = new ArrayList<Sale>();
        for (Entry entry : event.entries()) {
            String id = saleIds.apply(sales.size() + 1);
            Entry correction = refundedTaxes.correctionOf(event, entry);
            sales.add(sale(
                    leftOut ? AgreedCredits.byHand(id) : id,
                    action,
                    correction.isNothing() ? entry : entry.plus(correction)));
            if (correction.tax().signum() != 0) {
                taxShares.put(id, amounts.customers(correction.tax()));
            }
            if (event.kind() == Kind.SALE) {
                Optional.ofNullable(order.invoiceNumbers()
                                .get(requireNonNull(lines.get(entry.line())).shopsId()))
                        .ifPresent(own -> invoiceNumbers.put(id, own));
            } else if (event.kind() == Kind.REFUND) {
                Optional.ofNullable(event.itsRefund().number()).ifPresent(own -> creditNumbers.put(id, own));
            }
        }
        if (!sales.isEmpty()) {
            agreements.add(new Agreement(
                    idOf(number),
                    event.at(),
                    event.kind() == Kind.REFUND ? event.itsRefund().id() : null,
                    refund != null && refund.afterShipment() ? idOf(number) : null,
                    sales));
        }
    }

    private Sale sale(String id, Sale.Action action, Entry entry) {
        ObservedLine line = lines.get(entry.line());
        List<Sale.Tax> taxes = entry.taxes().stream()
                .map(tax -> new Sale.Tax(tax.title(), tax.rate(), RemittedBy.SHOP, amounts.customers(tax.amount())))
                .toList();
        return new Sale(
                id,
                action,
                line == null ? ADJUSTMENT : new Sale.Item(line.kind(), line.id(), line.title(), line.sku()),
                entry.quantity(),
                amounts.customers(entry.total()),
                amounts.shops(entry.total()),
                amounts.customers(entry.tax()),
                taxes,
                amounts.customers(entry.discount()));
    }

    private Function<Integer, String> idsOf(int number) {
        return place -> idOf(number) + "/" + place;
    }
}
