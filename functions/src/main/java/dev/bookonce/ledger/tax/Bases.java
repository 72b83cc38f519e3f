package dev.bookonce.ledger.tax;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What each of a line's taxes was charged on. Shopify gives only the amounts, so the rates have to tell: GST and QST
 * each take the whole line, while shipping that follows goods of two rates is split between them.
 */
final class Bases {
    /** Shopify rounds a rate such as 8.875% to three places. */
    private static final BigDecimal RATE_ERROR = new BigDecimal("0.02");

    private final BigDecimal net;
    private final List<TaxTotal> taxes;

    private Bases(BigDecimal net, List<TaxTotal> taxes) {
        this.net = net;
        this.taxes = taxes;
    }

    /**
     * @param taxes each with the whole net as its base, and some with an amount
     * @param stack whether the order's goods bear several of them at once
     * @return the same with their own bases, and then what none of them was charged on
     */
    static List<TaxTotal> of(LineKind kind, BigDecimal net, List<TaxTotal> taxes, boolean stack) {
        var bases = new Bases(
                net, taxes.stream().filter(tax -> tax.amount().signum() != 0).toList());
        if (!bases.canBeTold() || bases.taxes.stream().allMatch(bases::fitsTheWhole)) {
            // Tax that an edit has moved to another rate leaves a row behind, which was charged on nothing.
            return taxes.stream()
                    .filter(tax -> tax.amount().signum() != 0 || (stack && bases.fitsTheWhole(tax)))
                    .toList();
        }
        List<BigDecimal> implied = bases.taxes.stream().map(Bases::implied).toList();
        BigDecimal covered = implied.stream()
                .reduce(stack ? BigDecimal::max : BigDecimal::add)
                .orElseThrow();
        BigDecimal slack = bases.taxes.stream().map(bases::slack).reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal left = net.subtract(covered);
        if (!stack && left.abs().compareTo(slack) <= 0) {
            return bases.splitting(net, implied);
        }
        if (kind != LineKind.SHIPPING || left.compareTo(slack) <= 0) {
            return bases.taxes;
        }
        // Shipping that follows untaxed goods in part.
        BigDecimal taxed = covered.setScale(net.scale(), RoundingMode.HALF_UP);
        List<TaxTotal> rows = stack
                ? bases.taxes.stream().map(tax -> tax.of(taxed, tax.amount())).toList()
                : bases.splitting(taxed, implied);
        TaxTotal rest = taxes.stream()
                .filter(tax -> tax.treatment() == TaxTreatment.ZERO_RATED)
                .findFirst()
                .orElse(TaxTotal.untaxed(kind, TaxTreatment.UNTAXED, net));
        return Stream.concat(rows.stream(), Stream.of(rest.of(net.subtract(taxed), rest.amount())))
                .toList();
    }

    private boolean canBeTold() {
        return net.signum() > 0
                && taxes.stream()
                        .allMatch(tax -> tax.rate() != null
                                && tax.rate().signum() > 0
                                && tax.amount().signum() > 0);
    }

    private boolean fitsTheWhole(TaxTotal tax) {
        BigDecimal expected = net.multiply(requireNonNullElse(tax.rate(), BigDecimal.ZERO));
        return expected.subtract(tax.amount())
                        .abs()
                        .compareTo(net.ulp().add(expected.abs().multiply(RATE_ERROR)))
                <= 0;
    }

    private static BigDecimal implied(TaxTotal tax) {
        return tax.amount().divide(requireNonNull(tax.rate()), MathContext.DECIMAL64);
    }

    /** How far the rounding of its amount can move the base that a tax implies. */
    private BigDecimal slack(TaxTotal tax) {
        return net.ulp().divide(requireNonNull(tax.rate()), MathContext.DECIMAL64);
    }

    private List<TaxTotal> splitting(BigDecimal whole, List<BigDecimal> weights) {
        List<BigDecimal> shares = Shares.of(whole, weights);
        return IntStream.range(0, taxes.size())
                .mapToObj(i -> taxes.get(i).of(shares.get(i), taxes.get(i).amount()))
                .toList();
    }
}
