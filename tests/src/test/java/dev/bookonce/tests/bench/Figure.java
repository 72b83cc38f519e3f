package dev.bookonce.tests.bench;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** One measured number, and the target that it is held to, if any. */
record Figure(String what, double value, String unit, double least, double most) {
    private static final DecimalFormatSymbols PLAIN = DecimalFormatSymbols.getInstance(Locale.ROOT);

    static Figure of(String what, double value, String unit) {
        return new Figure(what, value, unit, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    Figure atMost(double target) {
        return new Figure(what, value, unit, least, target);
    }

    Figure atLeast(double target) {
        return new Figure(what, value, unit, target, most);
    }

    boolean isMissed() {
        return Double.isNaN(value) || value < least || value > most;
    }

    /** A line of the table in docs/performance.md. */
    String line(String row) {
        String target = Double.isFinite(most)
                ? "at most " + number(most)
                : Double.isFinite(least) ? "at least " + number(least) : "";
        String measured = (number(value) + " " + unit).strip();
        return "| `%s` | %s | %s | %s |".formatted(row, what, measured, isMissed() ? target + ": **missed**" : target);
    }

    private static String number(double value) {
        return new DecimalFormat(value < 100 ? "0.##" : "#,##0", PLAIN).format(value);
    }
}
