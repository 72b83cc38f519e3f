package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How far the numbers of one kind of document have come.
 *
 * @param running the last place in a series that runs on
 * @param byYear the last place of each year
 */
public record LastNumbers(long running, Map<Integer, Long> byYear) {
    public static final LastNumbers NONE = new LastNumbers(0, Map.of());

    /** @param byYear null for none, as it is stored */
    public static LastNumbers of(long running, @Nullable Map<Integer, Long> byYear) {
        return new LastNumbers(running, requireNonNullElse(byYear, Map.of()));
    }

    public long in(int year) {
        return byYear.getOrDefault(year, 0L);
    }

    /** The place that the next number must follow, in a series that runs on under that prefix. */
    public long under(String prefix) {
        return Math.max(
                running, DocumentNumber.yearWrittenIn(prefix).map(this::in).orElse(0L));
    }

    /** The place that the number must follow. */
    public long before(DocumentNumber number) {
        return number.year() == null ? under(number.prefix()) : in(number.year());
    }

    public LastNumbers after(DocumentNumber number) {
        Optional<Integer> year =
                Optional.ofNullable(number.year()).or(() -> DocumentNumber.yearWrittenIn(number.prefix()));
        return orLater(new LastNumbers(
                number.year() == null ? number.place() : 0,
                year.map(its -> Map.of(its, number.place())).orElse(Map.of())));
    }

    /** The higher of each. */
    public LastNumbers orLater(LastNumbers other) {
        var years = new TreeMap<>(byYear);
        other.byYear.forEach((year, place) -> years.merge(year, place, Math::max));
        return new LastNumbers(Math.max(running, other.running), years);
    }

    /** Only those that have moved since. */
    public LastNumbers beyond(LastNumbers earlier) {
        var years = new TreeMap<>(byYear);
        years.entrySet().removeIf(year -> year.getValue() <= earlier.in(year.getKey()));
        return new LastNumbers(running > earlier.running ? running : 0, years);
    }

    /** For a row, which stays as it was while there are none. */
    public @Nullable Map<Integer, Long> yearsIfAny() {
        return byYear.isEmpty() ? null : byYear;
    }
}
