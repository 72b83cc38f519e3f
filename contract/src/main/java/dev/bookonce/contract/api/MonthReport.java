package dev.bookonce.contract.api;

import dev.bookonce.contract.feed.TaxTotal;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A period's entries added up exactly, each currency apart. Credit notes and refunds are negative.
 *
 * @param held like {@code waiting}, the shop's orders now, whose documents may yet be dated in the period
 */
public record MonthReport(
        String shop,
        LocalDate from,
        LocalDate to,
        List<InCurrency> currencies,
        List<Overall> overall,
        List<NumberRun> numbers,
        long held,
        long waiting) {

    /** A long period takes several requests: each but the last has only the {@code next} to ask with. */
    public record Progress(
            @Nullable MonthReport report, @Nullable String next) {}

    /** @param fxDifference in the shop's currency; a loss is negative */
    public record InCurrency(
            String currency,
            String shopCurrency,
            Documents invoices,
            Documents creditNotes,
            Documents total,
            List<TaxTotal> taxes,
            List<Gateway> gateways,
            BigDecimal fxDifference) {}

    /** The documents of every currency, in the shop's own. */
    public record Overall(
            String shopCurrency, BigDecimal net, BigDecimal tax, BigDecimal total, BigDecimal fxDifference) {
        public Overall plus(Overall more) {
            return new Overall(
                    shopCurrency,
                    net.add(more.net),
                    tax.add(more.tax),
                    total.add(more.total),
                    fxDifference.add(more.fxDifference));
        }
    }

    public record Documents(
            long count, BigDecimal net, BigDecimal tax, BigDecimal total, BigDecimal shopTax, BigDecimal shopTotal) {
        public Documents plus(Documents more) {
            return new Documents(
                    count + more.count,
                    net.add(more.net),
                    tax.add(more.tax),
                    total.add(more.total),
                    shopTax.add(more.shopTax),
                    shopTotal.add(more.shopTotal));
        }
    }

    public record Gateway(String gateway, long count, BigDecimal received, BigDecimal refunded, BigDecimal net) {
        public Gateway plus(Gateway more) {
            return new Gateway(
                    gateway,
                    count + more.count,
                    received.add(more.received),
                    refunded.add(more.refunded),
                    net.add(more.net));
        }
    }

    public record NumberRun(String first, String last, long count) {}
}
