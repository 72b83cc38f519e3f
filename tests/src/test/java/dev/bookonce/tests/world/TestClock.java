package dev.bookonce.tests.world;

import dev.bookonce.support.Sleeper;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** A clock that moves only when told to, or when someone sleeps on it. */
public final class TestClock extends Clock implements Sleeper {
    private volatile Instant now;

    public TestClock(Instant start) {
        now = start;
    }

    public synchronized void advance(Duration time) {
        now = now.plus(time);
    }

    public void advanceTo(String time) {
        advance(Duration.between(now, OffsetDateTime.parse(time).toInstant()));
    }

    @Override
    public void sleep(Duration duration) {
        advance(duration);
    }

    @Override
    public Instant instant() {
        return now;
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("Production code names its zones itself");
    }
}
