package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How far the numbers of one kind of document have come.
 *
 * @param running the last number of a series that does not restart each year
 * @param byYear the last number of each year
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

    /** The last number used under that prefix, in a series that does not restart each year. */
    public long under(String prefix) {
        return Math.max(
                running, DocumentNumber.yearWrittenIn(prefix).map(this::in).orElse(0L));
    }

    /** The last number used in the series and year of the given number. */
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

    /** The higher of the two last numbers, for each series and year. */
    public LastNumbers orLater(LastNumbers other) {
        var years = new TreeMap<>(byYear);
        other.byYear.forEach((year, place) -> years.merge(year, place, Math::max));
        return new LastNumbers(Math.max(running, other.running), years);
    }

    /** Only the last numbers that have risen since {@code earlier}. */
    public LastNumbers beyond(LastNumbers earlier) {
        var years = new TreeMap<>(byYear);
        years.entrySet().removeIf(year -> year.getValue() <= earlier.in(year.getKey()));
        return new LastNumbers(running > earlier.running ? running : 0, years);
    }

    /** Null if there are no years, so that the stored row gains no field. */
    public @Nullable Map<Integer, Long> yearsIfAny() {
        return byYear.isEmpty() ? null : byYear;
    }
}
