package dev.bookonce.relay.odoo;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.journal.LinePart;
import dev.bookonce.journal.NetByAccount;
import dev.bookonce.journal.Target;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the lines of a document: its sales, its taxes, and notes on why a sale bears no tax. */
record DocumentLines(Books books, String shop) {
    void addTo(NewRecord record, Document document) {
        addSales(record, document);
        List<TaxTotal> rows = document.figures().breakdown();
        rows.stream()
                .filter(row -> row.isTax()
                        && (row.amount().signum() != 0
                                || row.amountInShopCurrency().signum() != 0))
                .forEach(row -> addTax(record, document, row));
        rows.stream()
                .filter(row -> row.treatment() != TaxTreatment.TAXED && row.treatment() != TaxTreatment.UNTAXED)
                .filter(row -> !books.taxes().of(document, row).hasWording())
                .map(TaxTotal::wording)
                .distinct()
                .map(wording ->
                        NewRecord.line().set("display_type", "line_note").set("name", wording + "."))
                .forEach(note -> addCredit(record, () -> note, document, BigDecimal.ZERO, BigDecimal.ZERO));
    }

    /**
     * A fiscal position is set only if it has the company's registration abroad, which Odoo needs for a foreign tax, or a note to print.
     * Any other position would put the cost of goods on the accounts for purchases from abroad.
     */
    Optional<Long> fiscalPosition(Document document) {
        return document.figures().breakdown().stream()
                .flatMap(
                        row -> Stream.ofNullable(books.taxes().of(document, row).position()))
                .filter(position -> position.foreignVat() || position.hasWording())
                .min(Comparator.comparing(position -> !position.foreignVat()))
                .map(SalesTax.Position::id);
    }

    /** Each account must total what the journal gives it, so its largest line takes the remainder of converting line by line. */
    private void addSales(NewRecord record, Document document) {
        Figures figures = document.figures();
        List<LinePart> parts = figures.lines().stream()
                .flatMap(line -> partsOf(line, document))
                .toList();
        Map<Target, BigDecimal> left = NetByAccount.of(document);
        var largest = new HashMap<Target, LinePart>();
        for (LinePart part : parts) {
            left.merge(part.target(), figures.converted(part.net()).negate(), BigDecimal::add);
            largest.merge(
                    part.target(),
                    part,
                    BinaryOperator.maxBy(Comparator.comparing(each -> each.net().abs())));
        }
        for (LinePart part : parts) {
            BigDecimal over = part.equals(largest.get(part.target()))
                    ? requireNonNullElse(left.remove(part.target()), BigDecimal.ZERO)
                    : BigDecimal.ZERO;
            addCredit(
                    record,
                    () -> sale(document, part),
                    document,
                    part.net(),
                    figures.converted(part.net()).add(over));
        }
        left.forEach((target, rest) -> {
            if (rest.signum() != 0) {
                List<TaxTotal> rows = figures.breakdown().stream()
                        .filter(row -> Objects.equals(LinePart.keyOf(List.of(row), document), target.sale()))
                        .limit(1)
                        .toList();
                Supplier<NewRecord> line = () ->
                        taxed("Rounding", target, null, borne(document, rows)).set("quantity", 1);
                addCredit(record, line, document, BigDecimal.ZERO, rest);
            }
        });
    }

    /** A gift card is owed at its face value. */
    private static Stream<LinePart> partsOf(Line line, Document document) {
        if (line.faceValue() == null) {
            return LinePart.of(line, document);
        }
        List<TaxTotal> rows = line.breakdown();
        return Stream.of(
                new LinePart(line, Target.of(Account.GIFT_CARDS), line.faceValue(), rows),
                new LinePart(
                        line, Target.of(Account.PROMOTIONS), line.promotion().negate(), rows));
    }

    /** Only the part that has the units names the product, since Odoo books a cost for each unit that a line names. */
    private NewRecord sale(Document document, LinePart part) {
        List<Taxes.Tax> borne = borne(document, part.rows());
        BigDecimal gross = part.net()
                .multiply(borne.stream()
                        .map(tax -> tax.percent().movePointLeft(2))
                        .reduce(BigDecimal.ONE, BigDecimal::add));
        Products.Product product =
                Products.codeOf(shop, part.line()).map(books.products()::of).orElse(null);
        int units = hasTheUnits(part) ? part.line().quantity() : 1;
        Optional<Products.Product> named = Optional.ofNullable(product).filter(any -> hasTheUnits(part));
        return taxed(part.line().title(), part.target(), product, borne)
                .link("product_id", named.map(Products.Product::id).stream())
                .link("product_uom_id", named.map(Products.Product::unit).stream())
                .set("quantity", units)
                .set("price_unit", gross.divide(BigDecimal.valueOf(units), MathContext.DECIMAL64));
    }

    private static boolean hasTheUnits(LinePart part) {
        List<TaxTotal> rows = part.line().breakdown();
        return part.line().quantity() != 0
                && (part.rows().equals(rows) || part.rows().get(0).equals(rows.get(0)))
                && !part.target().account().equals(Account.PROMOTIONS);
    }

    private NewRecord taxed(String title, Target target, Products.@Nullable Product product, List<Taxes.Tax> borne) {
        return MoveRecords.line("product", title, books.income().account(target, product, borne.get(0)))
                .link("tax_ids", borne.stream().map(Taxes.Tax::id))
                .link("tax_tag_ids", borne.stream().flatMap(tax -> tax.baseTags().stream()));
    }

    /** A free line has no row in the tax breakdown, but needs a tax all the same to be in an e-invoice. */
    private List<Taxes.Tax> borne(Document document, List<TaxTotal> rows) {
        Stream<TaxTotal> any = Stream.concat(
                document.figures().breakdown().stream(),
                Stream.of(TaxTotal.untaxed(LineKind.PRODUCT, TaxTreatment.UNTAXED, BigDecimal.ZERO)));
        return (rows.isEmpty() ? any.limit(1) : rows.stream())
                .map(row -> books.taxes().of(document, row))
                .distinct()
                .toList();
    }

    private void addTax(NewRecord record, Document document, TaxTotal row) {
        Taxes.Tax tax = books.taxes().of(document, row);
        BigDecimal base = document.heading().kind().signed(row.netInShopCurrency());
        Supplier<NewRecord> line =
                () -> MoveRecords.line("tax", tax.name(), books.taxes().accountOf(document, row))
                        .link("tax_repartition_line_id", tax.repartition())
                        .link("tax_tag_ids", tax.tags().stream())
                        .set("tax_base_amount", base.negate());
        addCredit(record, line, document, row.amount(), row.amountInShopCurrency());
    }

    /** @param amount in the customer's currency, and {@code worth} in the shop's, both signed as on the document */
    private void addCredit(
            NewRecord record, Supplier<NewRecord> line, Document document, BigDecimal amount, BigDecimal worth) {
        DocumentKind kind = document.heading().kind();
        MoveRecords.add(
                record,
                line,
                books.chart().currency(document.figures().currency(), amount),
                kind.signed(amount).negate(),
                kind.signed(worth).negate());
    }
}
