package dev.bookonce.feed;

import dev.bookonce.contract.json.InvalidInput;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;

/** A range of days, both ends included. */
public record Days(LocalDate from, LocalDate to) {
    public Days {
        if (to.isBefore(from)) {
            throw new InvalidInput("to", "is before from");
        }
    }

    /** From the first day that a request can name to the last. */
    public static final Days ALL = new Days(LocalDate.of(0, 1, 1), LocalDate.of(9999, 12, 31));

    public static Days of(YearMonth month) {
        return new Days(month.atDay(1), month.atEndOfMonth());
    }

    /** Every day up to and including {@code to}. */
    public static Days upTo(LocalDate to) {
        return new Days(LocalDate.MIN, to);
    }

    /** Empty unless these are just the days of one month. */
    public Optional<YearMonth> month() {
        return Optional.of(YearMonth.from(from)).filter(month -> equals(of(month)));
    }

    public boolean has(LocalDate day) {
        return !day.isBefore(from) && !day.isAfter(to);
    }

    boolean meets(YearMonth month) {
        return !month.atEndOfMonth().isBefore(from) && !month.atDay(1).isAfter(to);
    }
}
