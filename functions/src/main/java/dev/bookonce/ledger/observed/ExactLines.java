package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.ledger.snapshot.StatedOrder;
import dev.bookonce.ledger.snapshot.StatedRefund;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a shop's unrounded lines into amounts that a document can state. */
record ExactLines(String currency) {
    /** Whether the lines add up to the order's total and tax, in the currency's own places or in fewer. */
    boolean addUp(StatedOrder order) {
        List<BigDecimal> taxes =
                taxesOf(order.lines()).map(StatedLine.Tax::amount).toList();
        int fewest = Stream.of(order.total(), order.tax())
                .mapToInt(amount -> rounded(amount).stripTrailingZeros().scale())
                .reduce(0, Math::max);
        BiPredicate<BigDecimal, List<BigDecimal>> comeTo = (sum, parts) -> Spread.canGive(rounded(sum), parts, fewest)
                || Amounts.sum(parts.stream()).subtract(sum).abs().compareTo(order.slack()) <= 0;
        return comeTo.test(order.tax(), taxes) && comeTo.test(order.total(), partsOf(order.lines()));
    }

    /** Whether these are the order's total and tax, even if the shop now shows them in fewer places than it did. */
    boolean areTheTotals(BigDecimal total, BigDecimal tax, StatedOrder order) {
        return IntStream.rangeClosed(0, places())
                .anyMatch(shown -> total.setScale(shown, RoundingMode.HALF_UP).compareTo(rounded(order.total())) == 0
                        && tax.setScale(shown, RoundingMode.HALF_UP).compareTo(rounded(order.tax())) == 0);
    }

    /** Each amount rounded by itself. */
    List<StatedLine> plain(List<StatedLine> lines) {
        return lines.stream()
                .map(line -> withNet(
                        line.withTaxes(line.taxes().stream()
                                .map(tax -> tax.of(rounded(tax.amount())))
                                .toList()),
                        line.net()))
                .toList();
    }

    /** A refund's lines, which are spread to its amount only if rounding alone keeps them from it. */
    List<StatedLine> of(StatedRefund refund) {
        BigDecimal total = rounded(refund.amount()).negate();
        List<StatedLine> plain = plain(refund.lines());
        return Spread.canGive(total, partsOf(refund.lines()), places())
                ? spreadTo(total, Amounts.sum(plain.stream().map(StatedLine::tax)), refund.lines())
                : plain;
    }

    /** The lines, rounded so that they come to this total and tax exactly. */
    List<StatedLine> spreadTo(BigDecimal total, BigDecimal tax, List<StatedLine> lines) {
        List<StatedLine> taxed = withTaxesOf(rounded(tax), lines);
        // A net with a fraction of a cent comes from a price with tax, and it is that price which must stay round.
        List<BigDecimal> wanted = IntStream.range(0, lines.size())
                .mapToObj(place -> {
                    StatedLine line = lines.get(place);
                    return rounded(line.net()).compareTo(line.net()) == 0
                            ? line.net()
                            : line.net()
                                    .add(line.tax())
                                    .subtract(taxed.get(place).tax());
                })
                .toList();
        List<BigDecimal> nets = Spread.to(rounded(total).subtract(rounded(tax)), wanted, places());
        return IntStream.range(0, lines.size())
                .mapToObj(place -> withNet(taxed.get(place), nets.get(place)))
                .toList();
    }

    BigDecimal rounded(BigDecimal amount) {
        return new Money(amount, currency).rounded().amount();
    }

    /** A shop that rounds line by line needs no spreading. One that does not, rounds the sum at each rate. */
    private List<StatedLine> withTaxesOf(BigDecimal tax, List<StatedLine> lines) {
        Map<String, List<BigDecimal>> byRate = taxesOf(lines)
                .collect(groupingBy(
                        StatedLine.Tax::key,
                        LinkedHashMap::new,
                        Collectors.mapping(StatedLine.Tax::amount, Collectors.toList())));
        boolean byLine =
                Amounts.sum(taxesOf(lines).map(each -> rounded(each.amount()))).compareTo(tax) == 0;
        List<BigDecimal> sums = byRate.values().stream()
                .map(parts -> Amounts.sum(parts.stream().map(part -> byLine ? rounded(part) : part)))
                .toList();
        Iterator<BigDecimal> ofEachRate = Spread.to(tax, sums, places()).iterator();
        var amounts = new HashMap<String, Iterator<BigDecimal>>();
        byRate.forEach((key, parts) ->
                amounts.put(key, Spread.to(ofEachRate.next(), parts, places()).iterator()));
        return lines.stream()
                .map(line -> line.withTaxes(line.taxes().stream()
                        .map(each ->
                                each.of(requireNonNull(amounts.get(each.key())).next()))
                        .toList()))
                .toList();
    }

    private StatedLine withNet(StatedLine line, BigDecimal net) {
        return line.withNet(rounded(net)).withDiscount(rounded(line.discount()));
    }

    private int places() {
        return rounded(BigDecimal.ZERO).scale();
    }

    private static List<BigDecimal> partsOf(List<StatedLine> lines) {
        return Stream.concat(lines.stream().map(StatedLine::net), taxesOf(lines).map(StatedLine.Tax::amount))
                .toList();
    }

    private static Stream<StatedLine.Tax> taxesOf(List<StatedLine> lines) {
        return lines.stream().flatMap(line -> line.taxes().stream());
    }
}
