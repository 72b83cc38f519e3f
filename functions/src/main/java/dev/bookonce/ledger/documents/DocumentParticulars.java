package dev.bookonce.ledger.documents;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.ledger.history.Changes;
import dev.bookonce.ledger.history.Imported;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.Circumstances;
import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.Markings;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.support.Bounds;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a document's particulars, such as its terms and its date of supply, as of its moment in the order's history. */
record DocumentParticulars(OrderFacts facts, @Nullable Supply supply, List<Sale> sales, Instant at) {
    /** @param invoiced what stands invoiced, including this document */
    Particulars of(DocumentKind kind, Figures figures, Money invoiced) {
        Circumstances sale = facts.order().circumstances();
        Circumstances.Terms terms = kind == DocumentKind.INVOICE ? sale.terms() : null;
        BigDecimal prepaid = kind == DocumentKind.INVOICE ? prepaid(figures, invoiced) : null;
        Optional<Instant> paidAhead =
                Optional.of(at).filter(moment -> prepaid != null && prepaid.compareTo(figures.total()) == 0);
        return new Particulars(
                sale.seller().onADocument(),
                supply,
                facts.booked().erasure().leavesCustomerId(sale.purchaser().customerId()),
                sale.purchaser().companyId(),
                sale.channel(),
                terms == null ? null : terms.name(),
                terms == null ? null : dueDate(terms),
                shipped().or(() -> paidAhead).map(facts.order()::dateOf).orElse(null),
                prepaid,
                null,
                paidBy(),
                shopNumber(kind));
    }

    private @Nullable String shopNumber(DocumentKind kind) {
        Markings marked = facts.order().markings();
        Map<String, String> numbers = kind == DocumentKind.INVOICE ? marked.invoiceNumbers() : marked.creditNumbers();
        return sales.stream()
                .flatMap(sale -> Stream.ofNullable(numbers.get(sale.id())))
                .findFirst()
                .orElse(null);
    }

    private BigDecimal prepaid(Figures figures, Money invoiced) {
        OrderSnapshot order = facts.order();
        Money paid = Money.sum(order.movements(), this::hasMoved, Transaction::signed)
                .add(Imported.paidElsewhere(facts.changes(), order));
        var total = new Money(figures.total(), figures.currency());
        return total.subtract(invoiced.subtract(paid))
                .min(total)
                .max(Money.ZERO)
                .writtenIn(figures.currency());
    }

    /** Whether the money had moved by the document's moment. A payment may be stamped slightly after its sale. */
    private boolean hasMoved(Transaction money) {
        return !money.at().isAfter(money.kind() == Transaction.Kind.PAYMENT ? at.plus(Changes.ONE_ACTION) : at);
    }

    private @Nullable PaidBy paidBy() {
        return facts.order().payments().stream()
                .filter(this::hasMoved)
                .max(Comparator.comparing(Transaction::amount))
                .map(Transaction::means)
                .orElse(null);
    }

    /** The due date is never before the date of the invoice. */
    private @Nullable LocalDate dueDate(Circumstances.Terms terms) {
        LocalDate issued = facts.order().dateOf(at);
        if (terms.dueAt() != null) {
            return Bounds.max(issued, facts.order().dateOf(terms.dueAt()));
        }
        return terms.days() == null ? null : issued.plusDays(terms.days());
    }

    /** The latest shipment of any of these goods up to the document's moment. */
    private Optional<Instant> shipped() {
        Set<String> lines = sales.stream().map(sale -> sale.item().id()).collect(toSet());
        return facts.order().fulfillments().stream()
                .filter(shipment -> shipment.stoodAt(at.plusNanos(1))
                        && shipment.units().stream().anyMatch(units -> lines.contains(units.lineId())))
                .map(Fulfillment::at)
                .max(Comparator.naturalOrder());
    }
}
