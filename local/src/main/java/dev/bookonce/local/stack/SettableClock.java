package dev.bookonce.local.stack;

import static java.util.Objects.requireNonNullElseGet;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The real time, except while a task runs at a time of its choosing. */
final class SettableClock extends Clock {
    private volatile @Nullable Instant set;

    void at(Instant time, Runnable action) {
        set = time;
        try {
            action.run();
        } finally {
            set = null;
        }
    }

    @Override
    public Instant instant() {
        return requireNonNullElseGet(set, Instant::now);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException("Only its instants are used");
    }
}
