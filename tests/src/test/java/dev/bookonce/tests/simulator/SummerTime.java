package dev.bookonce.tests.simulator;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/** Puts a history where a zone's clocks go forward or back. */
final class SummerTime {
    /** Santiago's clocks change at midnight, and Lord Howe's by half an hour. */
    private static final List<String> ZONES =
            List.of("Europe/Berlin", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe");

    /** Mostly the change comes amid the trade. Otherwise the trade begins in either pass of the hour that repeats, or just before it. */
    private static final List<Duration> LEADS =
            Stream.of(1, 3, 3, 8, 8, 70, -60).map(Duration::ofMinutes).toList();

    private SummerTime() {}

    /** Chooses a zone. For a history's first shop, it also moves the clock to near one of that zone's two changes. */
    static ZoneId aboutToChange(Stage stage) {
        ZoneId zone = ZoneId.of(stage.dice.oneOf(ZONES));
        if (stage.now().equals(Scheduler.START)) {
            var first = zone.getRules().nextTransition(Scheduler.START);
            var change = first.isOverlap() == stage.dice.percent(75)
                    ? first
                    : zone.getRules().nextTransition(first.getInstant());
            Duration lead = stage.dice.oneOf(LEADS);
            Instant start =
                    change.getInstant().minus(stage.dice.upTo(lead.abs()).multipliedBy(lead.isNegative() ? -1 : 1));
            stage.scheduler.after(
                    Duration.between(stage.now(), start),
                    () -> stage.note("clock", () -> "== " + zone + ": " + change));
            stage.scheduler.runUntilQuiet();
        }
        return zone;
    }
}
