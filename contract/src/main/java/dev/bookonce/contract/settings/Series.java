package dev.bookonce.contract.settings;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.LastNumbers;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of document is numbered. Raising {@code first} later makes the series jump; lowering it does nothing.
 *
 * @param firstIn where the prefix has {@link #YEAR}, the first number of each year that does not start at 1; null for none
 */
@RecordBuilder
public record Series(
        String prefix,
        long first,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable
        Map<Integer, Long> firstIn) implements SeriesBuilder.With {
    public static final String YEAR = "{year}";

    public Series {
        firstIn = firstIn == null || firstIn.isEmpty() ? null : Collections.unmodifiableMap(new TreeMap<>(firstIn));
    }

    public Series(String prefix, long first) {
        this(prefix, first, null);
    }

    /** What the settings call the series. */
    public static String keyOf(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? "invoiceSeries" : "creditNoteSeries";
    }

    public static String usualPrefix(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? "INV-" : "CN-";
    }

    public boolean countsByYear() {
        return prefix.contains(YEAR);
    }

    public long firstOf(int year) {
        return countsByYear() ? firsts().getOrDefault(year, 1L) : first;
    }

    /** The next number for a document that is dated in that year. */
    public DocumentNumber next(LastNumbers last, int year) {
        long place = Math.max(firstOf(year), 1 + (countsByYear() ? last.in(year) : last.under(prefix)));
        return new DocumentNumber(number(prefixIn(year), place), countsByYear() ? year : null);
    }

    public static String number(String prefix, long place) {
        return prefix + String.format(Locale.ROOT, "%06d", place);
    }

    public String prefixIn(int year) {
        return prefix.replace(YEAR, Integer.toString(year));
    }

    /** Whether one number could be in both. */
    public boolean overlaps(Series other) {
        return Stream.of(prefix, other.prefix, "2000")
                .flatMap(text -> DocumentNumber.yearWrittenIn(text).stream())
                .anyMatch(year -> prefixIn(year).equalsIgnoreCase(other.prefixIn(year)));
    }

    /** This series, with its start raised above the numbers that were used. */
    public Series after(LastNumbers used) {
        if (!countsByYear()) {
            return withFirst(Math.max(first, used.under(prefix) + 1));
        }
        var years = new TreeMap<>(firsts());
        used.byYear().forEach((year, place) -> years.merge(year, place + 1, Math::max));
        return withFirstIn(years);
    }

    /** A yearly series keeps the first numbers of its earlier years. A new {@code first} applies to this year alone. */
    public Series following(Optional<Series> before, int thisYear) {
        if (!countsByYear()) {
            return this;
        }
        Map<Integer, Long> had = before.map(Series::firsts).orElse(Map.of());
        var years = new TreeMap<>(had);
        if (first != before.map(Series::first).orElse(1L)) {
            years.put(thisYear, first);
        }
        firsts().entrySet().stream()
                .filter(year -> !year.getValue().equals(had.get(year.getKey())))
                .forEach(year -> years.put(year.getKey(), year.getValue()));
        years.values().removeIf(place -> place == 1);
        return withFirstIn(years);
    }

    private Map<Integer, Long> firsts() {
        return requireNonNullElse(firstIn, Map.of());
    }
}
