package dev.bookonce.store.row;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How the last contact with a shop's Admin API went.
 *
 * @param problem what is wrong and what to do, if anything is
 * @param subscribed whether every subscription has ever been in place, so that a missing one was lost and is not just new
 */
public record Connection(
        State state, Instant since, @Nullable String problem, ZoneId zone, boolean subscribed) {

    public enum State {
        UNTRIED,
        CONNECTED,
        UNREACHABLE,
        TOKEN_DEAD,
        UNINSTALLED
    }

    public static Connection untried(Instant now) {
        return new Connection(State.UNTRIED, now, null, ZoneOffset.UTC, false);
    }

    public Connection become(State next, @Nullable String why, Instant now) {
        return new Connection(next, next == state ? since : now, why, zone, subscribed);
    }
}
