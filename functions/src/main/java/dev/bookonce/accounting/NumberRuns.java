package dev.bookonce.accounting;

import dev.bookonce.contract.api.MonthReport.NumberRun;
import dev.bookonce.contract.feed.DocumentNumber;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The document numbers of a period, as unbroken runs. A series has no gaps, but a period's share of it can: numbers
 * follow the order of booking, and a late or back-filled document is dated earlier.
 */
final class NumberRuns {

    private final Map<String, List<NumberRun>> bySeries = new LinkedHashMap<>();

    NumberRuns(List<NumberRun> soFar) {
        soFar.forEach(run -> bySeries.computeIfAbsent(series(run.first()), series -> new ArrayList<>())
                .add(run));
    }

    /** Numbers arrive in feed order, which is also their numerical order. */
    void add(String number) {
        List<NumberRun> runs = bySeries.computeIfAbsent(series(number), series -> new ArrayList<>());
        int last = runs.size() - 1;
        if (last >= 0 && place(runs.get(last).last()) + 1 == place(number)) {
            runs.set(
                    last,
                    new NumberRun(runs.get(last).first(), number, runs.get(last).count() + 1));
        } else {
            runs.add(new NumberRun(number, number, 1));
        }
    }

    List<NumberRun> runs() {
        return bySeries.values().stream().flatMap(List::stream).toList();
    }

    private static String series(String number) {
        return new DocumentNumber(number, null).prefix();
    }

    private static long place(String number) {
        return new DocumentNumber(number, null).place();
    }
}
