package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport;
import dev.bookonce.contract.api.MonthReport.Documents;
import dev.bookonce.contract.api.MonthReport.InCurrency;
import dev.bookonce.contract.api.MonthReport.Overall;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Payment;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds up a period's documents and payments, continuing from saved sums. */
final class MonthEnd {
    /** The state that is saved between two requests. */
    record Saved(
            List<InCurrency> currencies, List<MonthReport.ReturnRow> taxReturn, List<MonthReport.NumberRun> numbers) {
        static final Saved NOTHING = new Saved(List.of(), List.of(), List.of());
    }

    private final Map<String, CurrencySums> currencies = new TreeMap<>();
    private final NumberRuns numbers;
    private final TaxReturn taxReturn;

    MonthEnd(Saved soFar) {
        numbers = new NumberRuns(soFar.numbers());
        taxReturn = new TaxReturn(soFar.taxReturn());
        soFar.currencies()
                .forEach(sums -> sumsOf(sums.currency(), sums.shopCurrency()).add(sums));
    }

    Saved saved() {
        return new Saved(
                currencies.values().stream().map(CurrencySums::sums).toList(), taxReturn.rows(), numbers.runs());
    }

    List<Overall> overall() {
        List<InCurrency> each = saved().currencies();
        return each.stream()
                .map(InCurrency::shopCurrency)
                .distinct()
                .sorted()
                .map(home -> overall(home, each))
                .toList();
    }

    void add(Document document) {
        sumsOf(document.figures().currency(), document.figures().shopCurrency()).add(document);
        numbers.add(document.heading().number());
        taxReturn.add(document);
    }

    void add(Payment payment) {
        sumsOf(payment.currency(), payment.shopCurrency()).add(payment);
    }

    /** A shop can change its own currency, and amounts from before and after must not be added. */
    private CurrencySums sumsOf(String currency, String shopCurrency) {
        return currencies.computeIfAbsent(currency + shopCurrency, key -> new CurrencySums(currency, shopCurrency));
    }

    private Overall overall(String home, List<InCurrency> each) {
        List<InCurrency> own =
                each.stream().filter(sums -> sums.shopCurrency().equals(home)).toList();
        Documents all =
                own.stream().map(InCurrency::total).reduce(Documents::plus).orElseThrow();
        BigDecimal net = all.shopTotal().subtract(all.shopTax());
        BigDecimal fxDifference = own.stream().map(InCurrency::fxDifference).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal sales = net.subtract(taxReturn.noSales(home));
        BigDecimal ownTax = all.shopTax().subtract(taxReturn.channelTax(home));
        return new Overall(home, net, all.shopTax(), all.shopTotal(), fxDifference, sales, ownTax);
    }
}
