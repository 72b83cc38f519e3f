package dev.bookonce.ledger.tax;

import dev.bookonce.contract.feed.MemberStates;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.ledger.booked.Route.Owed;
import dev.bookonce.ledger.booked.Territory;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Works out which country a tax is owed to, since the platform does not say. Across the EU's borders a small seller charges its own
 * country's VAT, and a larger seller charges the destination's.
 *
 * @param overTheCounter whether the goods were handed over in the seller's own store, which is no distance sale
 * @param oss the setting {@code seller.oss}; null if it is not set
 */
public record WhoseTax(
        Territory seller,
        Territory destination,
        boolean overTheCounter,
        LocalDate day,
        @Nullable Boolean oss) {
    public static final String QUESTION =
            "Set seller.oss with 'bookonce shop change': true if the shop charges consumers in other member states their own country's VAT, and false if it charges its own. For example: {\"seller\": {\"oss\": true}}.";

    /** No member state's standard rate is lower. A place that the table lacks is taken to have only lower ones. */
    private static final BigDecimal LOWEST_STANDARD_RATE = new BigDecimal("0.17");

    /** For each of that country's rates, the member states where only {@code seller.oss} can tell whose tax the rate is. */
    public static Map<BigDecimal, List<String>> ratesSharedWith(String country, LocalDate day) {
        Territory seller = Territory.of(new Supply(country, null), null);
        var shared = new LinkedHashMap<BigDecimal, List<String>>();
        for (BigDecimal rate : VatRates.of(seller, day)) {
            Predicate<String> undecided = state -> new WhoseTax(seller, new Territory(state, null), false, day, null)
                    .at(rate, true)
                    .isEmpty();
            shared.put(rate, MemberStates.ALL.stream().filter(undecided).toList());
        }
        shared.values().removeIf(List::isEmpty);
        return shared;
    }

    /**
     * For an order whose tax may have been charged for another address: the billing one, or the seller's. The rate overrules what the shop says, since its setting may
     * have changed since the sale.
     *
     * @param said whether the shop says that it taxes by that address
     */
    Optional<Owed> orFor(Territory other, boolean said, @Nullable BigDecimal rate, boolean onGoods) {
        boolean forOther = said ? !isOnlyOf(destination, other, rate) : isOnlyOf(other, destination, rate);
        if (!forOther || other.hasTheVatOf(destination)) {
            return at(rate, onGoods);
        }
        String doubt =
                "since it was charged for the billing address, although the place of supply is " + destination.code();
        return new WhoseTax(seller, other, false, day, oss)
                .at(rate, onGoods)
                .map(owed -> owed.taxClass() == TaxClass.DOMESTIC
                        ? owed
                        : new Owed(rate, onGoods, owed.taxClass(), owed.owedIn(), doubt));
    }

    /** Empty if only {@code seller.oss} can tell, and it is not set. */
    Optional<Owed> at(@Nullable BigDecimal rate, boolean onGoods) {
        Territory from = onGoods ? seller : seller.forServices();
        Territory to = onGoods ? destination : destination.forServices();
        if (to.hasTheVatOf(from)) {
            boolean unknown = rate != null
                    && VatRates.cover(day)
                    && from.isInTheEu()
                    && !VatRates.has(from, day, rate)
                    && !VatRates.has(to, day, rate);
            return Optional.of(own(rate, onGoods, unknown ? "which is not known to have that rate" : null));
        }
        return from.isInTheEu() && to.isInTheEu() && !overTheCounter
                ? withinTheEu(rate, onGoods, to)
                : Optional.of(elsewhere(rate, onGoods, to));
    }

    private Optional<Owed> withinTheEu(@Nullable BigDecimal rate, boolean onGoods, Territory to) {
        boolean destinations = VatRates.has(to, day, rate);
        boolean tableTells = VatRates.cover(day) && destinations != VatRates.has(seller, day, rate);
        Boolean abroad = tableTells ? Boolean.valueOf(destinations) : oss;
        if (abroad == null) {
            return Optional.empty();
        }
        String doubt = oss == null || oss.equals(abroad) ? null : "although seller.oss is " + oss;
        return Optional.of(
                abroad ? new Owed(rate, onGoods, TaxClass.OSS, to.code(), doubt) : own(rate, onGoods, doubt));
    }

    private Owed elsewhere(@Nullable BigDecimal rate, boolean onGoods, Territory to) {
        return !mayBeOf(to, rate) && VatRates.has(seller, day, rate)
                ? own(rate, onGoods, VatRates.cover(day) ? null : "by a table of rates that does not cover its day")
                : new Owed(rate, onGoods, TaxClass.FOREIGN, to.country(), null);
    }

    private boolean isOnlyOf(Territory place, Territory other, @Nullable BigDecimal rate) {
        return VatRates.has(place, day, rate) && !mayBeOf(other, rate) && !VatRates.has(seller, day, rate);
    }

    private boolean mayBeOf(Territory place, @Nullable BigDecimal rate) {
        return VatRates.know(place)
                ? VatRates.has(place, day, rate)
                : rate == null || rate.compareTo(LOWEST_STANDARD_RATE) < 0;
    }

    private Owed own(@Nullable BigDecimal rate, boolean onGoods, @Nullable String doubt) {
        return new Owed(rate, onGoods, TaxClass.DOMESTIC, seller.country(), doubt);
    }
}
