package dev.bookonce.ledger.documents;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sales are netted per line, and copied: no amount is worked out from a price or a rate. */
final class Netting {
    private Netting() {}

    /** Signed lines, the adjustment last, without those that come to nothing. */
    static List<Line> lines(List<Sale> sales, String currency) {
        return sales.stream()
                .sorted(Comparator.comparing(Sale::isAdjustment))
                .collect(groupingBy(
                        sale -> sale.item().kind() + " " + sale.item().id(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ofOneItem -> line(ofOneItem, currency))
                .filter(line -> direction(line) != 0)
                .toList();
    }

    /** All the lines on one document, of the kind that states their total as a positive amount. */
    static Map<DocumentKind, List<Line>> whole(List<Line> lines) {
        boolean credit = Line.sum(lines, Line::total).signum() < 0;
        return lines.isEmpty() ? Map.of() : Map.of(credit ? DocumentKind.CREDIT_NOTE : DocumentKind.INVOICE, lines);
    }

    /** What the lines take away and what they add, in that order. */
    static Map<DocumentKind, List<Line>> split(List<Line> lines) {
        // An adjustment is part of the credit that it adjusts, unless it would turn that into a charge.
        BigDecimal adjustedCredit = Line.sum(
                lines.stream()
                        .filter(line -> direction(line) < 0 || line.kind() == LineKind.ADJUSTMENT)
                        .toList(),
                Line::total);
        Predicate<Line> credited =
                line -> direction(line) < 0 || (line.kind() == LineKind.ADJUSTMENT && adjustedCredit.signum() <= 0);

        var split = new LinkedHashMap<DocumentKind, List<Line>>();
        split.put(DocumentKind.CREDIT_NOTE, lines.stream().filter(credited).toList());
        split.put(DocumentKind.INVOICE, lines.stream().filter(credited.negate()).toList());
        split.values().removeIf(List::isEmpty);
        return split;
    }

    /** A free item has no amount, so its quantity tells whether it was given or taken back. */
    private static int direction(Line line) {
        int units = line.kind() == LineKind.ADJUSTMENT ? 0 : Integer.signum(line.quantity());
        // Tax that only moves from one title or rate to another still has to be declared.
        int movedTax = line.taxes().stream().anyMatch(tax -> tax.amount().signum() != 0) ? 1 : 0;
        return IntStream.of(line.total().signum(), units, line.tax().signum(), movedTax)
                .filter(sign -> sign != 0)
                .findFirst()
                .orElse(0);
    }

    private static Line line(List<Sale> sales, String currency) {
        Sale.Item item = sales.get(0).item();
        BigDecimal total = Money.sum(sales, Sale::total).writtenIn(currency);
        BigDecimal tax = Money.sum(sales, Sale::tax).writtenIn(currency);
        return new Line(
                item.kind(),
                item.title(),
                item.sku(),
                sales.stream().mapToInt(Sale::quantity).sum(),
                total.subtract(tax),
                tax,
                total,
                TaxTotal.byTitleAndRate(sales.stream().flatMap(sale -> taxes(sale, currency))),
                sales.stream().map(Sale::id).toList());
    }

    private static Stream<TaxTotal> taxes(Sale sale, String currency) {
        BigDecimal net = sale.total().subtract(sale.tax()).writtenIn(currency);
        return sale.taxBreakdown().stream()
                .map(tax ->
                        new TaxTotal(tax.title(), tax.rate(), net, tax.amount().writtenIn(currency)));
    }
}
