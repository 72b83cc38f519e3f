package dev.bookonce.tests.simulator.oracle;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One shop's days, and the settings that it has had. */
final class Timeline {
    /** How long after reading the settings or the clock a worker may commit, if it stalls at every call. */
    private static final Duration SLOWEST_WORKER = Duration.ofMinutes(30);

    private record Former(Terms terms, Instant until) {}

    private final Clock clock;
    private final Terms first;
    private final List<Former> former = new ArrayList<>();
    private Terms current;
    private Terms requested;

    Timeline(Clock clock, Terms first) {
        this.clock = clock;
        this.first = first;
        current = first;
        requested = first;
    }

    Instant now() {
        return clock.instant();
    }

    LocalDate dayOf(Instant moment) {
        return LocalDate.ofInstant(moment, clock.getZone());
    }

    /** What a worker that commits now may take for today. */
    List<LocalDate> today() {
        return List.of(dayOf(now()), dayOf(now().minus(SLOWEST_WORKER)));
    }

    void request(Terms next) {
        requested = next;
    }

    void confirm() {
        former.add(new Former(current, now()));
        current = requested;
    }

    Terms atCutOver() {
        return first;
    }

    Terms current() {
        return current;
    }

    /** The earlier settings that a worker can still have gone by at that moment or after it. */
    Stream<Terms> formerSince(Instant moment) {
        return former.stream()
                .filter(each -> each.until().plus(SLOWEST_WORKER).isAfter(moment))
                .map(Former::terms);
    }

    /** What a worker that commits now may take for the settings. */
    Stream<Terms> inForce() {
        return Stream.concat(Stream.of(current, requested), formerSince(now())).distinct();
    }
}
