package dev.bookonce.cli.books;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The document numbers of a period, as unbroken runs. A series has no gaps, but a period's share of it can: numbers
 * follow the order of booking, and a late or back-filled document is dated earlier.
 */
final class NumberRuns {
    private static final Pattern PLACE = Pattern.compile("\\d+$");

    private final Map<String, List<Run>> bySeries = new LinkedHashMap<>();

    record Run(String first, String last, long count) {}

    /** Numbers come in the feed's order, which is their own. */
    void add(String number) {
        List<Run> runs = bySeries.computeIfAbsent(series(number), series -> new ArrayList<>());
        int last = runs.size() - 1;
        if (last >= 0 && place(runs.get(last).last()) + 1 == place(number)) {
            runs.set(
                    last, new Run(runs.get(last).first(), number, runs.get(last).count() + 1));
        } else {
            runs.add(new Run(number, number, 1));
        }
    }

    List<Run> runs() {
        return bySeries.values().stream().flatMap(List::stream).toList();
    }

    private static String series(String number) {
        return PLACE.matcher(number).replaceFirst("");
    }

    private static long place(String number) {
        return Long.parseLong(number.substring(series(number).length()));
    }
}
