package dev.bookonce.ledger.documents;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.tax.TaxedSale;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Nets sales per line. Amounts are copied from the sales: no total is worked out from a price or a rate. */
final class Netting {
    private Netting() {}

    /** Signed lines, the adjustment last, without those that come to nothing. */
    static List<Line> lines(List<TaxedSale> sales, String currency) {
        Map<String, List<TaxedSale>> byItem = sales.stream()
                .sorted(Comparator.comparing(taxed -> taxed.sale().isAdjustment()))
                .collect(groupingBy(taxed -> taxed.sale().item().key(), LinkedHashMap::new, Collectors.toList()));
        List<Line> lines = byItem.values().stream()
                .map(ofOneItem -> line(ofOneItem, currency))
                .filter(line -> direction(line) != 0)
                .toList();
        return lines.stream().allMatch(Netting::isOnlyDiscounted) ? List.of() : lines;
    }

    /** All the lines on one document, of the kind that states their total as a positive amount. */
    static Map<DocumentKind, List<Line>> whole(List<Line> lines) {
        boolean credit = Line.sum(lines, Line::total).signum() < 0;
        return lines.isEmpty() ? Map.of() : Map.of(credit ? DocumentKind.CREDIT_NOTE : DocumentKind.INVOICE, lines);
    }

    /** What the lines take away and what they add, in that order. */
    static Map<DocumentKind, List<Line>> split(List<Line> lines) {
        // An adjustment is part of the credit that it adjusts, unless it would turn that into a charge.
        Predicate<Line> mayBeCredited = line -> direction(line) < 0 || line.kind() == LineKind.ADJUSTMENT;
        BigDecimal adjustedCredit =
                Line.sum(lines.stream().filter(mayBeCredited).toList(), Line::total);
        Predicate<Line> credited =
                line -> direction(line) < 0 || (line.kind() == LineKind.ADJUSTMENT && adjustedCredit.signum() <= 0);

        var split = new LinkedHashMap<DocumentKind, List<Line>>();
        split.put(DocumentKind.CREDIT_NOTE, lines.stream().filter(credited).toList());
        split.put(DocumentKind.INVOICE, lines.stream().filter(credited.negate()).toList());
        split.values().removeIf(some -> some.stream().allMatch(Netting::isOnlyDiscounted));
        return split;
    }

    /** A free item has no amount, so its quantity tells whether it was given or taken back. */
    private static int direction(Line line) {
        boolean adjustment = line.kind() == LineKind.ADJUSTMENT;
        int units = adjustment ? 0 : Integer.signum(line.quantity());
        // Tax that only moves from one title or rate to another still has to be declared.
        boolean movesTax = line.breakdown().stream()
                .anyMatch(row ->
                        row.amount().signum() != 0 || (adjustment && row.net().signum() != 0));
        int discount = requireNonNull(line.discount()).signum();
        return IntStream.of(line.total().signum(), units, line.tax().signum(), movesTax ? 1 : 0, discount)
                .filter(sign -> sign != 0)
                .findFirst()
                .orElse(0);
    }

    /** True of a line such as free shipping, which is listed on a document but does not justify a document by itself. */
    private static boolean isOnlyDiscounted(Line line) {
        return line.total().signum() == 0
                && line.quantity() == 0
                && line.breakdown().isEmpty();
    }

    private static Line line(List<TaxedSale> taxed, String currency) {
        List<Sale> sales = taxed.stream().map(TaxedSale::sale).toList();
        Sale.Item item = sales.get(0).item();
        int quantity = sales.stream().mapToInt(Sale::quantity).sum();
        BigDecimal total = Money.sum(sales, Sale::total).writtenIn(currency);
        BigDecimal share = taxed.stream().map(TaxedSale::share).reduce(Money.ZERO.writtenIn(currency), BigDecimal::add);
        BigDecimal tax = Money.sum(sales, Sale::tax).writtenIn(currency).add(share);
        BigDecimal promotion = taxed.stream().map(TaxedSale::promotion).reduce(BigDecimal.ZERO, BigDecimal::add);
        List<TaxTotal> rows = TaxTotal.netted(taxed.stream().flatMap(sale -> sale.rows().stream()));
        TaxTotal main = rows.stream()
                .min(Comparator.comparing(TaxTotal::treatment)
                        .thenComparing(row -> row.net().abs().negate()))
                .orElse(taxed.get(0).whenFree());
        return new Line(
                item.kind(),
                item.title(),
                item.sku(),
                taxed.get(0).variantId(),
                quantity,
                discount(sales, quantity, total).writtenIn(currency),
                total.subtract(tax),
                tax,
                total,
                rows.stream().filter(TaxTotal::isTax).toList(),
                rows.stream().filter(row -> !row.isTax()).toList(),
                main.treatment(),
                main.taxClass(),
                share.signum() == 0 ? null : share,
                promotion.signum() == 0 ? null : total.subtract(tax).add(promotion),
                taxed.get(0).service() ? true : null,
                sales.stream().map(Sale::id).filter(id -> !id.isEmpty()).toList());
    }

    /** A discount that is given later is a line of its own, whose price is the discount. */
    private static Money discount(List<Sale> sales, int quantity, BigDecimal total) {
        Money discount = Money.sum(sales, Sale::discount);
        boolean counted = quantity != 0 || sales.get(0).item().kind() != LineKind.PRODUCT;
        return counted && discount.signum() * total.signum() >= 0 && discount.signum() * quantity >= 0
                ? discount
                : Money.ZERO;
    }
}
