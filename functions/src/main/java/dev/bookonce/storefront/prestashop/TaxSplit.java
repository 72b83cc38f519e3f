package dev.bookonce.storefront.prestashop;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** PrestaShop gives an amount with and without tax, and seldom says at which rate. This finds the rates that give the difference. */
record TaxSplit(ShopFacts facts, BigDecimal cent) {
    private static final MathContext DIGITS = MathContext.DECIMAL64;

    private static final String ONE_AFTER_ANOTHER = "2";

    /** @param guessed whether they are only some mix of the lines' rates that gives the tax */
    record Shares(List<BigDecimal> amounts, boolean guessed) {}

    /** A line names its taxes, except that of its ecotax, and goes on naming them after it has been priced anew. */
    List<StatedLine.Tax> ofLine(Row line, BigDecimal net, BigDecimal tax) {
        List<StatedLine.Tax> named = named(line);
        BigDecimal tolerance = cent.multiply(BigDecimal.valueOf(1L + line.count("product_quantity")));
        BigDecimal ecotax = line.amount("ecotax").multiply(BigDecimal.valueOf(line.count("product_quantity")));
        BigDecimal ecoRate = fraction(line.amount("ecotax_tax_rate"));
        List<StatedLine.Tax> withEcotax = ecotax.signum() == 0 || named.stream().anyMatch(each -> each.isAt(ecoRate))
                ? charged(named, net, line)
                : Lists.plus(charged(named, net.subtract(ecotax), line), at(ecoRate, ecotax.multiply(ecoRate)));
        if (tax.signum() == 0 || sum(withEcotax).subtract(tax).abs().compareTo(tolerance) <= 0) {
            return scaled(withEcotax, tax);
        }
        return anyThatFits(net, tax, tolerance);
    }

    /**
     * For shipping and wrapping.
     *
     * @param stated the rate that the order gives; null if it gives none
     */
    List<StatedLine.Tax> ofCharge(BigDecimal net, BigDecimal tax, @Nullable BigDecimal stated, List<StatedLine> goods) {
        if (tax.signum() == 0) {
            return List.of();
        }
        // Where the goods bear several taxes each, the order's one rate is only their sum.
        boolean followsTheGoods = facts.configuration().values().flag("PS_ATCP_SHIPWRAP")
                || goods.stream().anyMatch(this::isStacked);
        List<StatedLine.Tax> ofGoods =
                goods.stream().flatMap(line -> line.taxes().stream()).toList();
        Optional<BigDecimal> rate = Stream.concat(
                        Stream.ofNullable(stated).map(TaxSplit::fraction),
                        ofGoods.stream().map(StatedLine.Tax::rate))
                .filter(each -> !followsTheGoods && fits(each, net, tax, cent))
                .findFirst();
        if (rate.isPresent()) {
            return List.of(ofGoods.stream()
                    .filter(each -> each.isAt(rate.get()))
                    .findFirst()
                    .orElse(at(rate.get(), tax))
                    .of(tax));
        }
        Shares shares = shares(net, tax, goods);
        if (shares.guessed() && !followsTheGoods) {
            // Any rate between two of the goods' is also a mix of those.
            return anyThatFits(net, tax, cent);
        }
        var byKey = new LinkedHashMap<String, StatedLine.Tax>();
        for (int place = 0; place < goods.size(); place++) {
            scaled(goods.get(place).taxes(), shares.amounts().get(place).multiply(borneBy(goods.get(place))))
                    .forEach(each -> byKey.merge(
                            each.key(), each, (one, more) -> one.of(one.amount().add(more.amount()))));
        }
        List<StatedLine.Tax> mixed = byKey.values().stream()
                .filter(each -> each.amount().signum() != 0)
                .toList();
        return sum(mixed).subtract(tax).abs().compareTo(cent.add(cent)) <= 0
                ? scaled(mixed, tax)
                : anyThatFits(net, tax, cent);
    }

    /**
     * Splits a net amount over lines so that, at their rates, it bears that tax. It goes by their size if that fits, or else is on the lines
     * of one rate, as a voucher for some products often is. Otherwise it leans towards the highest or the lowest rate as far as it must.
     */
    Shares shares(BigDecimal net, BigDecimal tax, List<StatedLine> lines) {
        List<BigDecimal> even = bySize(net, lines, line -> true);
        BigDecimal evenTax = taxOn(even, lines);
        BigDecimal gap = tax.subtract(evenTax);
        if (gap.abs().compareTo(cent) <= 0) {
            return new Shares(even, false);
        }
        List<BigDecimal> rates = lines.stream()
                .filter(line -> line.net().signum() > 0)
                .map(TaxSplit::ratio)
                .sorted(
                        gap.signum() > 0
                                ? Comparator.<BigDecimal>reverseOrder()
                                : Comparator.<BigDecimal>naturalOrder())
                .map(BigDecimal::stripTrailingZeros)
                .distinct()
                .toList();
        Optional<List<BigDecimal>> atOneRate = rates.stream()
                .map(rate -> filling(net, lines, List.of(rate)))
                .filter(shares ->
                        Amounts.sum(shares.stream()).subtract(net).abs().compareTo(cent) < 0
                                && taxOn(shares, lines).subtract(tax).abs().compareTo(cent) <= 0)
                .findFirst();
        if (atOneRate.isPresent()) {
            return new Shares(atOneRate.get(), false);
        }
        List<BigDecimal> leaning = filling(net, lines, rates);
        BigDecimal room = taxOn(leaning, lines).subtract(evenTax);
        if (room.signum() != gap.signum()) {
            return new Shares(even, false);
        }
        BigDecimal lean =
                room.abs().subtract(gap.abs()).compareTo(cent) <= 0 ? BigDecimal.ONE : gap.divide(room, DIGITS);
        List<BigDecimal> between = IntStream.range(0, lines.size())
                .mapToObj(place -> stored(even.get(place)
                        .add(leaning.get(place).subtract(even.get(place)).multiply(lean))))
                .toList();
        boolean isRounding = gap.abs().compareTo(cent.multiply(BigDecimal.valueOf(lines.size()))) <= 0;
        return new Shares(between, !isRounding && lean.compareTo(BigDecimal.ONE) != 0);
    }

    /** The lines of each of those rates in turn take as much of the amount as they can, and none takes more than its net unless all must. */
    private static List<BigDecimal> filling(BigDecimal amount, List<StatedLine> lines, List<BigDecimal> rates) {
        List<BigDecimal> most =
                bySize(amount.max(Amounts.sum(lines.stream().map(StatedLine::net))), lines, line -> true);
        var shares = new ArrayList<>(Collections.nCopies(lines.size(), BigDecimal.ZERO));
        for (BigDecimal rate : rates) {
            List<BigDecimal> wanted = bySize(
                    amount.subtract(Amounts.sum(shares.stream())),
                    lines,
                    line -> ratio(line).compareTo(rate) == 0);
            for (int place = 0; place < lines.size(); place++) {
                shares.set(
                        place,
                        shares.get(place)
                                .add(wanted.get(place).min(most.get(place).abs())));
            }
        }
        return shares;
    }

    /** The same taxes in the same proportion, coming to another sum. */
    static List<StatedLine.Tax> scaled(List<StatedLine.Tax> taxes, BigDecimal sum) {
        BigDecimal whole = sum(taxes);
        if (whole.signum() == 0) {
            return sum.signum() == 0 ? taxes : List.of(unnamed(sum));
        }
        return taxes.stream()
                .map(tax -> tax.of(stored(tax.amount().multiply(sum).divide(whole, DIGITS))))
                .toList();
    }

    /** The tax that a line bears for each unit of its net, without the noise of its rounding where one rate gives it. */
    private static BigDecimal ratio(StatedLine line) {
        if (line.net().signum() == 0 || line.tax().signum() == 0) {
            return BigDecimal.ZERO;
        }
        BigDecimal rate = line.taxes().size() == 1 ? line.taxes().get(0).rate() : null;
        return rate != null ? rate : line.tax().divide(line.net(), DIGITS);
    }

    /** As {@link #ratio}, unless rounding each unit has taken the line's tax away from its rate. */
    private BigDecimal borneBy(StatedLine line) {
        return line.net().signum() == 0
                        || line.net()
                                        .multiply(ratio(line))
                                        .subtract(line.tax())
                                        .abs()
                                        .compareTo(cent)
                                <= 0
                ? ratio(line)
                : line.tax().divide(line.net(), DIGITS);
    }

    /** Whether several taxes are each on the whole line, which an ecotax's is not. */
    private boolean isStacked(StatedLine line) {
        return line.taxes().stream()
                        .filter(tax -> tax.rate() != null
                                && tax.amount()
                                                .add(cent.multiply(BigDecimal.valueOf(line.quantity())))
                                                .compareTo(line.net().multiply(tax.rate()))
                                        >= 0)
                        .count()
                > 1;
    }

    private List<StatedLine.Tax> named(Row line) {
        var taxes = new ArrayList<StatedLine.Tax>();
        for (Row tax : line.associated("taxes").stream()
                .sorted(Row.BY_ID)
                .flatMap(each -> facts.find(Resource.TAXES, each.id()).stream())
                .toList()) {
            BigDecimal rate = fraction(tax.amount("rate"));
            // An edit of a tax gives it a new id, so it is known by its rate and its place among those of that rate.
            long before = taxes.stream().filter(each -> each.isAt(rate)).count();
            taxes.add(new StatedLine.Tax(
                    before == 0 ? "" : Long.toString(before),
                    requireNonNullElse(tax.text("name"), titleOf(rate)),
                    rate,
                    BigDecimal.ZERO));
        }
        return taxes;
    }

    private static List<StatedLine.Tax> charged(List<StatedLine.Tax> taxes, BigDecimal net, Row line) {
        var charged = new ArrayList<StatedLine.Tax>();
        for (StatedLine.Tax tax : taxes) {
            BigDecimal base =
                    ONE_AFTER_ANOTHER.equals(line.text("tax_computation_method")) ? net.add(sum(charged)) : net;
            charged.add(tax.of(base.multiply(requireNonNull(tax.rate()))));
        }
        return charged;
    }

    /** The nearest of the shop's rates, or a tax with no rate if none is near. */
    private List<StatedLine.Tax> anyThatFits(BigDecimal net, BigDecimal tax, BigDecimal tolerance) {
        String roughly = net.signum() == 0 ? "" : Words.percent(tax.divide(net, 2, RoundingMode.HALF_UP));
        return List.of(facts.search(
                        Resource.TAXES,
                        roughly,
                        taxes -> taxes.values().stream()
                                .map(each -> fraction(each.amount("rate")))
                                .filter(rate -> fits(rate, net, tax, tolerance))
                                .min(Comparator.comparing(
                                        rate -> net.multiply(rate).subtract(tax).abs())))
                .map(rate -> at(rate, tax))
                .orElse(unnamed(tax)));
    }

    private static boolean fits(@Nullable BigDecimal rate, BigDecimal net, BigDecimal tax, BigDecimal tolerance) {
        return rate != null
                && rate.signum() != 0
                && net.multiply(rate).subtract(tax).abs().compareTo(tolerance) <= 0;
    }

    static List<BigDecimal> bySize(BigDecimal amount, List<StatedLine> lines, Predicate<StatedLine> bears) {
        BigDecimal whole = Amounts.sum(lines.stream().filter(bears).map(StatedLine::net));
        return lines.stream()
                .map(line -> bears.test(line) && whole.signum() != 0
                        ? stored(amount.multiply(line.net()).divide(whole, DIGITS))
                        : BigDecimal.ZERO)
                .toList();
    }

    private BigDecimal taxOn(List<BigDecimal> shares, List<StatedLine> lines) {
        return Amounts.sum(IntStream.range(0, lines.size())
                .mapToObj(place -> shares.get(place).multiply(borneBy(lines.get(place)))));
    }

    private static StatedLine.Tax at(BigDecimal rate, BigDecimal amount) {
        return new StatedLine.Tax("", titleOf(rate), rate, amount);
    }

    private static StatedLine.Tax unnamed(BigDecimal amount) {
        return new StatedLine.Tax("", "Tax", null, amount);
    }

    private static String titleOf(BigDecimal rate) {
        return "Tax " + Words.percent(rate);
    }

    private static BigDecimal sum(List<StatedLine.Tax> taxes) {
        return Amounts.sum(taxes.stream().map(StatedLine.Tax::amount));
    }

    private static BigDecimal fraction(BigDecimal percent) {
        return new BigDecimal(percent.movePointLeft(2).stripTrailingZeros().toPlainString());
    }

    /** In as many places as the shop stores. */
    static BigDecimal stored(BigDecimal amount) {
        return amount.setScale(StatedLine.PLACES, RoundingMode.HALF_UP);
    }
}
