package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.feed.Unfinished;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A period's entries added up exactly, each currency apart. Credit notes and refunds are negative.
 *
 * @param sales of each day that has any
 * @param statements one for each gateway that has had any
 * @param unfinished as it is now or, for a period that is closed, as it was when it was closed
 */
public record MonthReport(
        String shop,
        LocalDate from,
        LocalDate to,
        List<InCurrency> currencies,
        List<Overall> overall,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<DaySales> sales,
        List<ReturnRow> taxReturn,
        List<NumberRun> numbers,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<PeriodChange.Reach> statements,
        @JsonUnwrapped Unfinished unfinished,
        @JsonUnwrapped Balances balances) {

    /** Such as {@code 1 order held}. */
    public Optional<String> obstacleToClosing() {
        return Optional.of(Words.joined(
                        ", ", unfinished.inWords(), balances.agree() ? "" : "a balance differs from its list"))
                .filter(words -> !words.isEmpty());
    }

    /** A long period takes several requests: each but the last has only the {@code next} to ask with. */
    public record Progress(
            @Nullable MonthReport report, @Nullable String next) {}

    /**
     * @param fxDifference in the shop's currency; a loss is negative
     * @param adjustmentTax the tax that adjustments took as their share, by which Shopify's tax report differs
     */
    public record InCurrency(
            String currency,
            String shopCurrency,
            Documents invoices,
            Documents creditNotes,
            Documents total,
            List<TaxTotal> taxes,
            List<Gateway> gateways,
            BigDecimal fxDifference,
            BigDecimal adjustmentTax) {}

    /**
     * One line of a tax return, in the shop's currency: a tax in one place, or what bore none there for one reason.
     *
     * @param country {@code owedIn} or, where no tax is owed, the place of supply
     * @param province for the US and Canada alone
     * @param taxClass null for the documents that have none
     * @param buyerTaxId only where the buyer accounts for the tax
     * @param salesList true if it belongs on the EU sales list; else null
     */
    @RecordBuilder
    public record ReturnRow(
            @Nullable String country,
            @Nullable String province,
            @Nullable RemittedBy remittedBy,
            TaxTreatment taxTreatment,
            String title,
            @Nullable BigDecimal rate,
            String shopCurrency,
            BigDecimal shopNet,
            BigDecimal shopTax,
            @Nullable TaxClass taxClass,
            @Nullable String owedIn,
            @Nullable String buyerTaxId,
            @Nullable Boolean salesList)
            implements MonthReportReturnRowBuilder.With {
        public ReturnRow plus(ReturnRow more) {
            return withTitle(Bounds.min(title, more.title))
                    .withShopNet(shopNet.add(more.shopNet))
                    .withShopTax(shopTax.add(more.shopTax));
        }
    }

    /**
     * The documents of every currency, in the shop's own.
     *
     * @param sales the net without gift cards, tips and duties
     * @param ownTax the tax without what a channel remits
     */
    public record Overall(
            String shopCurrency,
            BigDecimal net,
            BigDecimal tax,
            BigDecimal total,
            BigDecimal fxDifference,
            BigDecimal sales,
            BigDecimal ownTax) {}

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
