package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A document's line: the sales of one item, netted. A line of format 1 has none of the nullable figures.
 *
 * @param quantity 0 where no units change hands, as with shipping or a discount given later
 * @param discount without tax
 * @param untaxed what of the net bears no tax, and why
 * @param taxClass the class of the tax row that decides its treatment; a free line has a class without a row
 * @param taxShare the part of a refund's tax that was worked out here, and that the shop's ledger lacks
 * @param faceValue what its gift cards are worth, where they were sold for less
 * @param service true for a product that is neither shipped nor handed over; null for all else
 */
public record Line(
        LineKind kind,
        String title,
        @Nullable String sku,
        @Nullable String variantId,
        int quantity,
        @Nullable BigDecimal discount,
        BigDecimal net,
        BigDecimal tax,
        BigDecimal total,
        List<TaxTotal> taxes,
        @Nullable List<TaxTotal> untaxed,
        @Nullable TaxTreatment taxTreatment,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TaxClass taxClass,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal taxShare,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal faceValue,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean service,
        List<String> saleIds) {
    /** The lines of one document are all in its currency. */
    public static BigDecimal sum(List<Line> lines, Function<Line, BigDecimal> amount) {
        return lines.stream().map(amount).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** What the unit price is multiplied by: a line with no units counts as one. */
    public int pricedUnits() {
        return quantity == 0 ? 1 : quantity;
    }

    /** Without tax, and to as many places as it takes for units × price − discount to round to the net. */
    @JsonProperty
    public @Nullable BigDecimal unitPrice() {
        if (discount == null) {
            return null;
        }
        int places = net.scale() + Integer.toString(Math.abs(quantity)).length() + 1;
        BigDecimal price = net.add(discount)
                .divide(BigDecimal.valueOf(pricedUnits()), places, RoundingMode.HALF_UP)
                .stripTrailingZeros();
        return price.setScale(Math.max(price.scale(), net.scale()), RoundingMode.UNNECESSARY);
    }

    /** The face value of the line's gift cards, less their price. */
    public BigDecimal promotion() {
        return requireNonNullElse(faceValue, net).subtract(net);
    }

    /** The line's taxes, followed by its untaxed amounts. */
    public List<TaxTotal> breakdown() {
        List<TaxTotal> rest = untaxed != null
                ? untaxed
                : taxes.isEmpty() ? List.of(TaxTotal.untaxed(kind, TaxTreatment.UNTAXED, net)) : List.of();
        return Lists.joined(taxes, rest);
    }

    public Line negated() {
        return new Line(
                kind,
                title,
                sku,
                variantId,
                -quantity,
                discount == null ? null : discount.negate(),
                net.negate(),
                tax.negate(),
                total.negate(),
                negated(taxes),
                untaxed == null ? null : negated(untaxed),
                taxTreatment,
                taxClass,
                taxShare == null ? null : taxShare.negate(),
                faceValue == null ? null : faceValue.negate(),
                service,
                saleIds);
    }

    String hash() {
        return Digest.of(kind, net, quantity, sku, tax, title, total);
    }

    private static List<TaxTotal> negated(List<TaxTotal> rows) {
        return rows.stream().map(TaxTotal::negated).toList();
    }
}
