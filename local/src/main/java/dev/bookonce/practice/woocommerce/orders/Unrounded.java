package dev.bookonce.practice.woocommerce.orders;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/** A line's net and taxes as they are stored, which is before rounding. Only {@code dp} shows them so. */
record Unrounded(BigDecimal net, List<BigDecimal> taxes) {
    private static final int STORED_PLACES = 6;

    /** For what a person has typed in, such as the amounts of a refund. */
    static Unrounded asTyped(Charge charge) {
        return new Unrounded(
                charge.net(), charge.taxes().stream().map(Tax::amount).toList());
    }

    /** Taxes that do not follow from their rates were typed in. */
    static Unrounded of(Charge charge, Pricing pricing, Pricing.TaxMode mode) {
        BigDecimal gross = charge.taxes().stream().map(Tax::rate).reduce(BigDecimal.ONE, BigDecimal::add);
        BigDecimal net = mode == Pricing.TaxMode.INCLUDED
                ? charge.total().divide(gross, STORED_PLACES, RoundingMode.HALF_UP)
                : charge.net();
        boolean calculated = charge.taxes().stream()
                .allMatch(tax -> pricing.round(net.multiply(tax.rate())).compareTo(tax.amount()) == 0);
        return calculated
                ? new Unrounded(
                        net,
                        charge.taxes().stream()
                                .map(tax -> net.multiply(tax.rate()))
                                .toList())
                : asTyped(charge);
    }
}
