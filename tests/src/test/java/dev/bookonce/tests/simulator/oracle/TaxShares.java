package dev.bookonce.tests.simulator.oracle;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The tax in what each refund kept back or gave beyond its lines, worked out from the shop's own account. It is in
 * proportion to the refund's own lines or, if it has none, to what stood sold.
 */
final class TaxShares {
    /** More than the error of a division, and less than any coin. */
    private static final BigDecimal NEXT_TO_NOTHING = new BigDecimal("1e-9");

    /** Amounts that are taxed alike. Nothing here is rounded. */
    private record Part(String taxedAs, BigDecimal total, BigDecimal tax) {
        static Part of(Product product, Charge charge) {
            String taxes = charge.taxes().stream()
                    .map(tax -> tax.title() + tax.rate().stripTrailingZeros())
                    .collect(joining());
            return new Part(
                    taxes.isEmpty() && !product.isTaxable() ? product.kind().name() : taxes,
                    charge.total(),
                    charge.tax());
        }
    }

    private final OrderState order;
    private final int refundsBeforeTheCutOver;
    private final Map<Refund, List<Part>> shares = new LinkedHashMap<>();

    TaxShares(OrderTruth facts) {
        order = facts.latest();
        refundsBeforeTheCutOver =
                facts.opening().map(state -> state.refunds().size()).orElse(0);
        List<OrderState> states = facts.states();
        for (int i = 1; i < states.size(); i++) {
            OrderState before = states.get(i - 1);
            OrderState after = states.get(i);
            after.refunds().stream()
                    .skip(before.refunds().size())
                    // A repeat pays for the lines of the refund that failed, and adjusts nothing.
                    .filter(refund -> !OrderTruth.repeatedRefund(after).equals(Optional.of(refund)))
                    .forEach(refund -> shares.put(refund, shareOf(refund, before, after)));
        }
    }

    /** Throws unless an adjustment's line, which books these sales, has that tax. */
    void check(String what, Set<String> saleIds, BigDecimal tax) {
        Set<String> subjects = order.agreements().stream()
                .filter(agreement -> agreement.sales().stream().anyMatch(sale -> saleIds.contains(sale.id())))
                .map(agreement -> agreement.subjectId())
                .collect(toSet());
        List<Refund> refunds = shares.keySet().stream()
                .filter(refund -> subjects.contains(refund.id()) || subjects.contains(refund.returnId()))
                .toList();
        List<Part> parts =
                refunds.stream().flatMap(refund -> shares.get(refund).stream()).toList();
        BigDecimal wanted = sum(parts, Part::tax);
        // The books round each tax of each refund, and later shares are of what that has left.
        long roundings = parts.stream().allMatch(part -> part.tax().signum() == 0)
                ? 0
                : shares.size()
                        * order.lines().stream()
                                .flatMap(line -> line.remaining().taxes().stream())
                                .map(each -> each.title() + each.rate())
                                .distinct()
                                .count();
        BigDecimal slack = order.pricing()
                .round(BigDecimal.ZERO)
                .ulp()
                .multiply(BigDecimal.valueOf(roundings))
                .divide(BigDecimal.valueOf(2));
        if (wanted.subtract(tax).abs().compareTo(slack) > 0) {
            throw new Violation(
                    Kind.INVENTED,
                    what + " should have a tax of " + wanted.round(MathContext.DECIMAL32) + ", and has " + tax + ".");
        }
    }

    private List<Part> shareOf(Refund refund, OrderState before, OrderState after) {
        BigDecimal withheld = refund.worth().withheld();
        List<Part> standing = Stream.concat(
                        after.lines().stream().map(line -> Part.of(line.product(), line.remaining())),
                        shares.values().stream().flatMap(List::stream))
                .toList();
        List<Part> ofOwnLines = scaled(givenBack(before, after), withheld);
        if (sum(standing, Part::total).add(withheld).abs().compareTo(NEXT_TO_NOTHING) < 0) {
            // An adjustment from before the cut-over is in the opening position as Shopify has it, with no tax.
            Stream<Part> neverBooked = shares.values().stream()
                    .limit(refundsBeforeTheCutOver)
                    .flatMap(List::stream)
                    .map(part -> new Part(part.taxedAs(), BigDecimal.ZERO, part.tax()));
            return Stream.concat(
                            standing.stream()
                                    .map(part -> new Part(
                                            part.taxedAs(),
                                            part.total().negate(),
                                            part.tax().negate())),
                            neverBooked)
                    .toList();
        }
        return !ofOwnLines.isEmpty() && (withheld.signum() > 0 || !overdraws(standing, ofOwnLines))
                ? ofOwnLines
                : scaled(standing, withheld.max(sum(standing, Part::total).negate()));
    }

    private static List<Part> givenBack(OrderState before, OrderState after) {
        return IntStream.range(0, before.lines().size())
                .mapToObj(place -> {
                    Line line = before.lines().get(place);
                    return Part.of(
                            line.product(),
                            line.remaining().minus(after.lines().get(place).remaining()));
                })
                .toList();
    }

    /** Whether more would be credited at some rate than stands sold at it. */
    private static boolean overdraws(List<Part> standing, List<Part> share) {
        return Stream.concat(standing.stream(), share.stream())
                .collect(toMap(Part::taxedAs, Part::total, BigDecimal::add))
                .values()
                .stream()
                .anyMatch(total -> total.compareTo(NEXT_TO_NOTHING.negate()) < 0);
    }

    /** Empty if the parts come to nothing. */
    private static List<Part> scaled(List<Part> parts, BigDecimal total) {
        BigDecimal whole = sum(parts, Part::total);
        if (whole.compareTo(NEXT_TO_NOTHING) < 0) {
            return List.of();
        }
        BigDecimal factor = total.divide(whole, MathContext.DECIMAL128);
        return parts.stream()
                .map(part -> new Part(
                        part.taxedAs(),
                        part.total().multiply(factor),
                        part.tax().multiply(factor)))
                .toList();
    }

    private static BigDecimal sum(List<Part> parts, Function<Part, BigDecimal> field) {
        return parts.stream().map(field).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
