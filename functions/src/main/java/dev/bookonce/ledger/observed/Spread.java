package dev.bookonce.ledger.observed;

import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Rounds amounts so that they add up to a sum that the shop has stated. */
final class Spread {
    private Spread() {}

    /** Whether rounding each part up or down, to that many places, can give the sum. */
    static boolean canGive(BigDecimal sum, List<BigDecimal> parts, int places) {
        Function<RoundingMode, BigDecimal> rounded =
                mode -> Amounts.sum(parts.stream().map(part -> part.setScale(places, mode)));
        return rounded.apply(RoundingMode.FLOOR).compareTo(sum) <= 0
                && sum.compareTo(rounded.apply(RoundingMode.CEILING)) <= 0;
    }

    /** What plain rounding leaves over goes, a cent at a time, to the parts that lost most by it, and last to those that were exact. */
    static List<BigDecimal> to(BigDecimal sum, List<BigDecimal> parts, int places) {
        var rounded = new ArrayList<>(parts.stream()
                .map(part -> part.setScale(places, RoundingMode.HALF_UP))
                .toList());
        BigDecimal left = sum.subtract(Amounts.sum(rounded.stream()));
        BigDecimal step = BigDecimal.valueOf(left.signum(), places);
        Function<Integer, BigDecimal> lost =
                place -> parts.get(place).subtract(rounded.get(place)).multiply(step);
        List<Integer> takers = IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                place -> lost.apply(place).signum() == 0)
                        .thenComparing(lost, Comparator.reverseOrder())
                        .thenComparing(place -> parts.get(place).abs(), Comparator.reverseOrder()))
                .toList();
        BigDecimal weight = Amounts.sum(parts.stream().map(BigDecimal::abs));
        // More than a cent for each is left only by a shop that rounds to whole units. That goes by the parts' size.
        if (weight.signum() != 0 && left.abs().compareTo(BigDecimal.valueOf(parts.size(), places)) > 0) {
            BigDecimal gap = sum.subtract(Amounts.sum(parts.stream()));
            return to(
                    sum,
                    parts.stream()
                            .map(part -> part.add(gap.multiply(part.abs()).divide(weight, MathContext.DECIMAL64)))
                            .toList(),
                    places);
        }
        for (int turn = 0; turn < takers.size() && left.signum() != 0; turn++) {
            int place = takers.get(turn);
            BigDecimal taken = turn == takers.size() - 1 ? left : step;
            rounded.set(place, rounded.get(place).add(taken));
            left = left.subtract(taken);
        }
        return rounded;
    }
}
