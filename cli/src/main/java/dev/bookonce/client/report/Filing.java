package dev.bookonce.client.report;

import static dev.bookonce.client.report.Column.Content.NUMBER;
import static dev.bookonce.client.report.Column.Shown.NOT_ON_A_PHONE;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.MonthReport.ReturnRow;
import dev.bookonce.contract.feed.MemberStates;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.feed.VatId;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The figures for one tax return, such as the domestic return or the EU sales list.
 *
 * @param remark what to put right before filing; null if there is nothing
 */
public record Filing(String title, List<Row> rows, @Nullable String remark) {
    private static final String WHICH = " 'bookonce export taxes' names the documents.";

    private Filing(String title, List<Row> rows) {
        this(title, rows, null);
    }

    /** @param net null in a row that adds up several taxes */
    public record Row(
            String place,
            String what,
            String rate,
            String currency,
            @Nullable BigDecimal net,
            BigDecimal tax) {}

    public static List<Filing> of(List<ReturnRow> all) {
        var filings = new ArrayList<Filing>();
        filings.add(new Filing(
                "Domestic return",
                Stream.concat(taxes(only(TaxClass.DOMESTIC, all)), untaxedByClass(all))
                        .toList(),
                any(all, row -> row.taxClass() == TaxClass.UNTAXED && MemberStates.include(row.country()))
                        ? "Some sales within the EU bear no tax, and the shop gives no reason. They belong in no box until you know it."
                                + WHICH
                        : null));
        filings.add(new Filing("OSS return", taxes(only(TaxClass.OSS, all)).toList()));
        filings.add(new Filing(
                "EU sales list",
                sums(
                                all.stream().filter(Filing::isOnTheSalesList),
                                row -> buyerOf(row) + row.taxClass() + row.shopCurrency())
                        .map(Filing::ofABuyer)
                        .sorted(Comparator.comparing(Row::place))
                        .toList(),
                any(
                                all,
                                row -> isOnTheSalesList(row)
                                        && VatId.of(row.buyerTaxId()).isEmpty())
                        ? "It cannot be filed as it is, since some rows lack a VAT id that starts with its country."
                                + WHICH
                        : null));
        only(TaxClass.FOREIGN, all).stream()
                .collect(groupingBy(row -> Words.text(row.owedIn()), TreeMap::new, Collectors.toList()))
                .forEach((country, rows) -> filings.add(
                        new Filing("Registration in " + country, taxes(rows).toList())));
        filings.add(new Filing(
                "Remitted by channels", taxes(only(TaxClass.CHANNEL, all)).toList()));
        filings.add(new Filing(
                "With no class",
                all.stream()
                        .filter(row -> row.taxClass() == null)
                        .map(Filing::asItIs)
                        .toList()));
        filings.removeIf(filing -> filing.rows().isEmpty());
        return filings;
    }

    public ReportTable table() {
        return ReportTable.of(title, rows)
                .text("Where", Row::place)
                .description("What", Row::what)
                .column("Rate", NUMBER, row -> new Cell.Text(row.rate()))
                .shown(NOT_ON_A_PHONE)
                .currency(Row::currency)
                .column(
                        "Charged on",
                        NUMBER,
                        row -> row.net() == null ? new Cell.Text("") : new Cell.Amount(row.net(), null))
                .money("Tax", Row::currency, Row::tax)
                .warning(remark)
                .build();
    }

    /** Names a tax that has no class, for example {@code No tax (export)}. */
    static String named(String title, TaxTreatment treatment, @Nullable RemittedBy remittedBy) {
        return title
                + (treatment == TaxTreatment.TAXED || treatment == TaxTreatment.UNTAXED
                        ? ""
                        : " (" + Words.label(treatment) + ")")
                + (remittedBy == RemittedBy.CHANNEL ? " (channel)" : "");
    }

    private static List<ReturnRow> only(TaxClass taxClass, List<ReturnRow> all) {
        return all.stream().filter(row -> row.taxClass() == taxClass).toList();
    }

    /** Lists the taxes and their sum. The net amounts are not added up, since one sale can bear several taxes. */
    private static Stream<Row> taxes(List<ReturnRow> rows) {
        Stream<Row> together = sums(rows.stream(), ReturnRow::shopCurrency)
                .filter(any -> rows.size() > 1)
                .map(sum -> new Row("", "Together", "", sum.shopCurrency(), null, sum.shopTax()));
        return Stream.concat(rows.stream().map(row -> row(placeOf(row), row.title(), row)), together);
    }

    private static Stream<Row> untaxedByClass(List<ReturnRow> all) {
        return sums(
                        all.stream()
                                .filter(row -> row.taxClass() != null
                                        && !row.taxClass().bearsTax()),
                        row -> row.taxClass()
                                + row.shopCurrency()
                                + (row.taxClass() == TaxClass.REVERSE_CHARGE && isOnTheSalesList(row)))
                .map(sum -> new Row("", inWords(sum), "", sum.shopCurrency(), sum.shopNet(), sum.shopTax()));
    }

    private static String inWords(ReturnRow row) {
        return switch (requireNonNull(row.taxClass())) {
            case INTRA_EU -> "Goods to EU businesses";
            case REVERSE_CHARGE ->
                isOnTheSalesList(row) ? "Services to EU businesses" : "Services to other businesses abroad";
            case EXPORT -> "Exports";
            case EXEMPT -> "Exempt";
            case ZERO_RATED -> "Zero-rated";
            case OUT_OF_SCOPE -> "Gift cards, tips and duties";
            case UNTAXED -> "Untaxed, for no known reason";
            case DOMESTIC, OSS, FOREIGN, CHANNEL -> row.title();
        };
    }

    private static boolean isOnTheSalesList(ReturnRow row) {
        return row.salesList() != null;
    }

    private static boolean any(List<ReturnRow> all, Predicate<ReturnRow> which) {
        return all.stream().anyMatch(which.and(row -> row.shopNet().signum() != 0));
    }

    private static Row ofABuyer(ReturnRow row) {
        return row(buyerOf(row), row.taxClass() == TaxClass.INTRA_EU ? "Goods" : "Services", row);
    }

    private static String buyerOf(ReturnRow row) {
        return requireNonNullElse(row.buyerTaxId(), "No VAT id, in " + placeOf(row));
    }

    private static Row asItIs(ReturnRow row) {
        return row(placeOf(row), named(row.title(), row.taxTreatment(), row.remittedBy()), row);
    }

    private static Row row(String place, String what, ReturnRow row) {
        return new Row(
                place,
                what,
                row.rate() == null ? "" : Words.percent(row.rate()),
                row.shopCurrency(),
                row.shopNet(),
                row.shopTax());
    }

    private static String placeOf(ReturnRow row) {
        return row.country() == null ? "Unknown" : Words.joined(" ", row.country(), row.province());
    }

    private static Stream<ReturnRow> sums(Stream<ReturnRow> rows, Function<ReturnRow, String> key) {
        return rows.collect(toMap(key, row -> row, ReturnRow::plus, LinkedHashMap::new)).values().stream();
    }
}
