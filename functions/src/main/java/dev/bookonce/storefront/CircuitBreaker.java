package dev.bookonce.storefront;

import dev.bookonce.api.Request;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Makes one shop's calls. After a call has hung, it makes none for a while, so that the shop cannot tie up the workers. */
public final class CircuitBreaker implements Http {
    private static final Duration HUNG = TIMEOUT.dividedBy(3);
    private static final Duration LEFT_ALONE = Duration.ofSeconds(30);

    private final Platform platform;
    private final Http http;
    private final Clock clock;
    private volatile Instant until = Instant.MIN;

    public CircuitBreaker(Platform platform, Http http, Clock clock) {
        this.platform = platform;
        this.http = http;
        this.clock = clock;
    }

    public boolean isOpen() {
        return clock.instant().isBefore(until);
    }

    public void close() {
        until = Instant.MIN;
    }

    @Override
    public Result send(Request request) {
        Instant started = clock.instant();
        if (started.isBefore(until)) {
            throw new ShopTrouble(
                    NotNow.Cause.PAUSED,
                    platform + " was not asked: an earlier call to this shop hung, so it is left alone until "
                            + Words.time(until) + " UTC. It is tried again after that, with nothing for you to do.");
        }
        Result result = http.send(request);
        if (!(result instanceof Reply) && clock.instant().isAfter(started.plus(HUNG))) {
            until = clock.instant().plus(LEFT_ALONE);
        }
        return result;
    }
}
