package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport.ReturnRow;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Adds up documents as a tax return wants them: by place, remitter and rate, in the shop's currency. */
final class TaxReturn {
    private final Map<String, ReturnRow> rows = new TreeMap<>();

    TaxReturn(List<ReturnRow> soFar) {
        soFar.forEach(this::add);
    }

    void add(Document document) {
        Optional<Supply> place = document.placeOfSupply();
        for (TaxTotal stated : document.figures().breakdown()) {
            TaxTotal row = stated.signed(document.heading().kind());
            add(new ReturnRow(
                    place.map(Supply::country).orElse(null),
                    place.map(Supply::taxingProvince).orElse(null),
                    row.remittedBy(),
                    row.treatment(),
                    row.title(),
                    row.rate() == null ? null : row.rate().stripTrailingZeros(),
                    document.figures().shopCurrency(),
                    row.netInShopCurrency(),
                    row.amountInShopCurrency()));
        }
    }

    List<ReturnRow> rows() {
        return List.copyOf(rows.values());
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

    private void add(ReturnRow row) {
        rows.merge(
                Arrays.asList(
                                row.shopCurrency(),
                                row.country(),
                                row.province(),
                                row.remittedBy(),
                                row.taxTreatment(),
                                row.title(),
                                row.rate())
                        .toString(),
                row,
                ReturnRow::plus);
    }
}
