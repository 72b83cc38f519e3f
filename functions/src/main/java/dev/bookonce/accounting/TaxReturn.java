package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport.ReturnRow;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.MemberStates;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Adds up documents as a tax return wants them: by class, place and rate, in the shop's currency. */
final class TaxReturn {
    /** The rows that have a class come first. */
    private static final Comparator<ReturnRow> IN_ORDER =
            Comparator.comparing(ReturnRow::taxClass, Comparator.nullsLast(Comparator.naturalOrder()));

    private final Map<String, ReturnRow> rows = new TreeMap<>();

    TaxReturn(List<ReturnRow> soFar) {
        soFar.forEach(this::add);
    }

    void add(Document document) {
        for (TaxTotal stated : document.figures().breakdown()) {
            TaxTotal row = stated.signed(document.heading().kind());
            Optional<Supply> place = document.placeOf(row);
            add(new ReturnRow(
                    place.map(Supply::country).orElse(null),
                    place.map(Supply::taxingProvince).orElse(null),
                    row.remittedBy(),
                    row.treatment(),
                    row.title(),
                    row.rate() == null ? null : row.rate().stripTrailingZeros(),
                    document.figures().shopCurrency(),
                    row.netInShopCurrency(),
                    row.amountInShopCurrency(),
                    row.taxClass(),
                    row.owedIn(),
                    document.buyerTaxIdFor(row),
                    document.isOnTheSalesList(row) ? true : null));
        }
    }

    List<ReturnRow> rows() {
        return rows.values().stream().sorted(IN_ORDER).toList();
    }

    /** Gift cards, tips and duties. */
    BigDecimal noSales(String shopCurrency) {
        return sum(shopCurrency, row -> row.taxTreatment() == TaxTreatment.OUT_OF_SCOPE, ReturnRow::shopNet);
    }

    BigDecimal channelTax(String shopCurrency) {
        return sum(shopCurrency, row -> row.remittedBy() == RemittedBy.CHANNEL, ReturnRow::shopTax);
    }

    private BigDecimal sum(String shopCurrency, Predicate<ReturnRow> which, Function<ReturnRow, BigDecimal> amount) {
        return rows.values().stream()
                .filter(row -> row.shopCurrency().equals(shopCurrency))
                .filter(which)
                .map(amount)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** A member state has one VAT, whatever the shop calls it. */
    private void add(ReturnRow row) {
        boolean vat = MemberStates.includeForGoods(row.owedIn()) || "GB".equals(row.owedIn());
        String title = vat ? "" : row.title();
        List<?> parts = Arrays.asList(
                row.shopCurrency(),
                row.country(),
                row.province(),
                row.remittedBy(),
                row.taxTreatment(),
                title,
                row.rate());
        String key = parts + Words.text(row.taxClass()) + Words.text(row.buyerTaxId()) + Words.text(row.salesList());
        rows.merge(key, row, ReturnRow::plus);
    }
}
