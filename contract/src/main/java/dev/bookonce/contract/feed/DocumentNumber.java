package dev.bookonce.contract.feed;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A number that has been given out.
 *
 * @param year the year that it is counted in; null if the series does not restart each year
 */
public record DocumentNumber(String text, @Nullable Integer year) {
    private static final Pattern PLACE = Pattern.compile("\\d{1,18}$");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");

    public static DocumentNumber of(Document.Heading heading) {
        return new DocumentNumber(heading.number(), heading.seriesYear());
    }

    /** The year that a person has written into a prefix. Its numbers count as that year's too, so a yearly series cannot repeat them. */
    public static Optional<Integer> yearWrittenIn(String prefix) {
        return YEAR.matcher(prefix).results().findFirst().map(year -> Integer.valueOf(year.group()));
    }

    /** The text before the final digits, since no prefix ends in a digit. */
    public String prefix() {
        return PLACE.matcher(text).replaceFirst("");
    }

    public long place() {
        return Long.parseLong("0" + text.substring(prefix().length()));
    }
}
