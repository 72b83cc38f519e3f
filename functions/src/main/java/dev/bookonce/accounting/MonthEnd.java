package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.MonthReport.Documents;
import dev.bookonce.contract.api.MonthReport.InCurrency;
import dev.bookonce.contract.api.MonthReport.Overall;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Adds up a period's entries, going on from a report of those before them. */
final class MonthEnd {
    private final MonthReport soFar;
    private final Map<String, CurrencySums> currencies = new TreeMap<>();
    private final NumberRuns numbers;

    MonthEnd(MonthReport soFar) {
        this.soFar = soFar;
        numbers = new NumberRuns(soFar.numbers());
        soFar.currencies()
                .forEach(sums -> sumsOf(sums.currency(), sums.shopCurrency()).add(sums));
    }

    void add(FeedEntry entry) {
        Consumer<FeedEntry> adding = switch (entry.type()) {
            case INVOICE, CREDIT_NOTE -> issued -> add(issued.document());
            case PAYMENT -> recorded -> add(recorded.payment());
            case DOCUMENT_UPDATED, STOCK -> noMoney -> {};
        };
        adding.accept(entry);
    }

    MonthReport report() {
        List<InCurrency> each =
                currencies.values().stream().map(CurrencySums::sums).toList();
        var overall = new TreeMap<String, Overall>();
        each.forEach(one -> overall.merge(one.shopCurrency(), inShopCurrency(one), Overall::plus));
        return new MonthReport(
                soFar.shop(),
                soFar.from(),
                soFar.to(),
                each,
                List.copyOf(overall.values()),
                numbers.runs(),
                soFar.held(),
                soFar.waiting());
    }

    private void add(Document document) {
        sumsOf(document.figures().currency(), document.figures().shopCurrency()).add(document);
        numbers.add(document.heading().number());
    }

    private void add(Payment payment) {
        sumsOf(payment.currency(), payment.shopCurrency()).add(payment);
    }

    /** A shop can change its own currency, and amounts from before and after must not be added. */
    private CurrencySums sumsOf(String currency, String shopCurrency) {
        return currencies.computeIfAbsent(currency + shopCurrency, key -> new CurrencySums(currency, shopCurrency));
    }

    private static Overall inShopCurrency(InCurrency sums) {
        Documents all = sums.total();
        return new Overall(
                sums.shopCurrency(),
                all.shopTotal().subtract(all.shopTax()),
                all.shopTax(),
                all.shopTotal(),
                sums.fxDifference());
    }
}
