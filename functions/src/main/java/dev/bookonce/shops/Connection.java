package dev.bookonce.shops;

import dev.bookonce.contract.api.ConnectionView.State;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How the last contact with a shop's Admin API went.
 *
 * @param problem what is wrong and what to do, if anything is
 * @param subscribed whether all subscriptions were ever in place, which tells a lost subscription from one not yet made
 */
record Connection(State state, Instant since, @Nullable String problem, ZoneId zone, boolean subscribed) {

    static Connection untried(Instant now) {
        return new Connection(State.UNTRIED, now, null, ZoneOffset.UTC, false);
    }

    Connection become(State next, @Nullable String why, Instant now) {
        return new Connection(next, next == state ? since : now, why, zone, subscribed);
    }

    Connection reached(ZoneId shopsZone, @Nullable String why, boolean allSubscribed, Instant now) {
        Instant connectedSince = state == State.CONNECTED ? since : now;
        return new Connection(State.CONNECTED, connectedSince, why, shopsZone, subscribed || allSubscribed);
    }
}
