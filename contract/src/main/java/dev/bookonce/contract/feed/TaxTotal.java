package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a tax breakdown: the tax of one title, rate and remitter, or else what bears no tax for one reason.
 *
 * @param rate a fraction: 0.19 for 19%
 * @param net the amount that it was charged on
 * @param remittedBy set on a tax alone; in format 1 it is absent, which means the shop
 * @param taxTreatment set on an untaxed row alone
 * @param taxClass null on a document of format 1 or 2, and on a tax whose place is not known
 * @param owedIn a country, or XI; null where no tax is owed
 * @param owedInProvince a state or province of the US or Canada; null if it is that of the place of supply
 * @param shopNet set in a document's rows and not in a line's, as is {@code shopAmount}
 */
@RecordBuilder
public record TaxTotal(
        String title,
        @Nullable BigDecimal rate,
        BigDecimal net,
        BigDecimal amount,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RemittedBy remittedBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TaxTreatment taxTreatment,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TaxClass taxClass,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String owedIn,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String owedInProvince,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal shopNet,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal shopAmount)
        implements TaxTotalBuilder.With {
    public TaxTotal {
        remittedBy = remittedBy == null && taxTreatment == null ? RemittedBy.SHOP : remittedBy;
    }

    public static TaxTotal tax(
            String title, @Nullable BigDecimal rate, RemittedBy by, BigDecimal net, BigDecimal amount) {
        return new TaxTotal(title, rate, net, amount, by, null, null, null, null, null, null);
    }

    /** @param why ignored for money that is not a sale, which gets a row for its kind */
    public static TaxTotal untaxed(LineKind kind, TaxTreatment why, BigDecimal net) {
        Optional<String> noSale = kind.titleIfNoSale();
        return new TaxTotal(
                noSale.orElse("No tax"),
                null,
                net,
                BigDecimal.ZERO.setScale(net.scale()),
                null,
                noSale.isPresent() ? TaxTreatment.OUT_OF_SCOPE : why,
                null,
                null,
                null,
                null,
                null);
    }

    /** Adds up the rows of each key, and drops those that come to nothing. */
    public static List<TaxTotal> netted(Stream<TaxTotal> rows) {
        var merged = new LinkedHashMap<String, TaxTotal>();
        rows.forEach(row -> merged.merge(row.key(), row, TaxTotal::plus));
        return merged.values().stream()
                .filter(row -> Stream.of(row.net, row.amount, row.netInShopCurrency(), row.amountInShopCurrency())
                        .anyMatch(figure -> figure.signum() != 0))
                .toList();
    }

    public static BigDecimal sum(List<TaxTotal> rows, Function<TaxTotal, BigDecimal> figure) {
        return rows.stream().map(figure).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** Rows with equal keys can be added up. */
    public String key() {
        return title + " " + (rate == null ? "" : rate.stripTrailingZeros().toPlainString()) + " " + remittedBy + " "
                + taxTreatment + (taxClass == null ? "" : " " + taxClass + " " + owedIn)
                + (owedInProvince == null ? "" : " " + owedInProvince);
    }

    public boolean isTax() {
        return taxTreatment == null;
    }

    public TaxTreatment treatment() {
        if (taxTreatment != null) {
            return taxTreatment;
        }
        return rate != null && rate.signum() == 0 && amount.signum() == 0
                ? TaxTreatment.ZERO_RATED
                : TaxTreatment.TAXED;
    }

    /** Why it bears no tax, as an invoice puts it. */
    public String wording() {
        return taxClass == null ? treatment().wording() : taxClass.wording();
    }

    public BigDecimal netInShopCurrency() {
        return requireNonNullElse(shopNet, BigDecimal.ZERO);
    }

    public BigDecimal amountInShopCurrency() {
        return requireNonNullElse(shopAmount, BigDecimal.ZERO);
    }

    /** The same row with other figures, and none in the shop's currency. */
    public TaxTotal of(BigDecimal otherNet, BigDecimal otherAmount) {
        return withNet(otherNet).withAmount(otherAmount).withShopNet(null).withShopAmount(null);
    }

    public TaxTotal classed(@Nullable TaxClass as, @Nullable String place) {
        return withTaxClass(as).withOwedIn(place).withOwedInProvince(null);
    }

    public TaxTotal worth(BigDecimal netForShop, BigDecimal amountForShop) {
        return withShopNet(netForShop).withShopAmount(amountForShop);
    }

    public TaxTotal plus(TaxTotal other) {
        TaxTotal sum = of(net.add(other.net), amount.add(other.amount));
        return shopNet == null && other.shopNet == null
                ? sum
                : sum.worth(
                        netInShopCurrency().add(other.netInShopCurrency()),
                        amountInShopCurrency().add(other.amountInShopCurrency()));
    }

    public TaxTotal negated() {
        TaxTotal negated = of(net.negate(), amount.negate());
        return shopNet == null
                ? negated
                : negated.worth(shopNet.negate(), amountInShopCurrency().negate());
    }

    /** Negates a credit note's row, which gives what it adds to the shop's sales and tax. */
    public TaxTotal signed(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? this : negated();
    }
}
