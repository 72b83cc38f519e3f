package dev.bookonce.ledger.observed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.booked.ObservedEvent.Entry;
import dev.bookonce.ledger.booked.ObservedLine;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Where the shop has a discount only as one sum, each read spreads it anew. A line that nobody has touched keeps the share that it was
 * sold with, as long as the edited lines of its rate can make up the difference. The tax at each rate is the same either way.
 *
 * @param sold by the line's id, what has been observed of it
 */
record KeptDiscounts(Map<String, Entry> sold, BigDecimal cent) {
    /** Leaves out the lines that can stay as they were sold, and has the others make up for them. */
    Map<ObservedLine, StatedLine> leftOutOf(Map<ObservedLine, StatedLine> changed) {
        var edited = new LinkedHashMap<>(changed);
        changed.entrySet().stream()
                .collect(groupingBy(line -> ratesOf(line.getValue().taxes()), mapping(Map.Entry::getKey, toList())))
                .values()
                .forEach(ofOneRate -> keep(ofOneRate, edited));
        return edited;
    }

    private void keep(List<ObservedLine> ofOneRate, Map<ObservedLine, StatedLine> edited) {
        Function<ObservedLine, StatedLine> stated = line -> requireNonNull(edited.get(line));
        List<ObservedLine> untouched = ofOneRate.stream()
                .filter(line -> isUntouched(line, stated.apply(line)))
                .toList();
        List<ObservedLine> takers = ofOneRate.stream()
                .filter(line ->
                        !untouched.contains(line) && stated.apply(line).net().signum() > 0)
                .toList();
        BigDecimal more = Amounts.sum(untouched.stream()
                .map(line -> requireNonNull(sold.get(line.id()))
                        .net()
                        .subtract(stated.apply(line).net())));
        // A line can take more discount until it is free, and give up no more than it has.
        Function<ObservedLine, BigDecimal> roomOf =
                stated.andThen(more.signum() > 0 ? StatedLine::net : StatedLine::discount);
        BigDecimal room = Amounts.sum(takers.stream().map(roomOf));
        if (!isRounding(more.abs().subtract(room).max(BigDecimal.ZERO))) {
            return;
        }
        untouched.forEach(edited::remove);
        if (room.signum() > 0) {
            BigDecimal moved = more.min(room).max(room.negate());
            takers.forEach(line -> edited.put(
                    line,
                    stated.apply(line)
                            .less(moved.multiply(roomOf.apply(line))
                                    .divide(room, StatedLine.PLACES, RoundingMode.HALF_UP))));
        }
    }

    /** Whether only its share of the discount differs. */
    private boolean isUntouched(ObservedLine line, StatedLine now) {
        Entry was = sold.get(line.id());
        return was != null
                && was.discount().signum() != 0
                && now.discount().signum() != 0
                && ratesOf(was.taxes()).equals(ratesOf(now.taxes()))
                && keepsItsPrice(line, now);
    }

    /** Whether its units and their price before any discount are as they were sold. */
    boolean keepsItsPrice(ObservedLine line, StatedLine now) {
        Entry was = sold.get(line.id());
        return was != null
                && was.quantity() == now.quantity()
                && isRounding(was.net().add(was.discount()).subtract(now.net()).subtract(now.discount()));
    }

    /** A net and its discount are each rounded by up to a cent. */
    private boolean isRounding(BigDecimal difference) {
        return difference.abs().compareTo(cent.add(cent)) <= 0;
    }

    private static Set<String> ratesOf(List<StatedLine.Tax> taxes) {
        return taxes.stream()
                .filter(tax -> tax.amount().signum() != 0)
                .map(StatedLine.Tax::key)
                .collect(toSet());
    }
}
