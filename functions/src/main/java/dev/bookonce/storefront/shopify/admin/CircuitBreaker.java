package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.runtime.Http;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.shopify.ShopifyTrouble;
import dev.bookonce.support.Words;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Makes one shop's calls. After a call has hung, it makes none for a while, so that the shop cannot tie up the workers. */
final class CircuitBreaker implements Http {
    private static final Duration HUNG = TIMEOUT.dividedBy(3);
    private static final Duration LEFT_ALONE = Duration.ofSeconds(30);

    private final Http http;
    private final Clock clock;
    private volatile Instant until = Instant.MIN;

    CircuitBreaker(Http http, Clock clock) {
        this.http = http;
        this.clock = clock;
    }

    boolean isOpen() {
        return clock.instant().isBefore(until);
    }

    void close() {
        until = Instant.MIN;
    }

    @Override
    public Result send(Request request) {
        Instant started = clock.instant();
        if (started.isBefore(until)) {
            throw new ShopifyTrouble(
                    NotNow.Cause.PAUSED,
                    "Shopify was not asked: an earlier call to this shop hung, so it is left alone until "
                            + Words.time(until) + " UTC. It is tried again after that, with nothing for you to do.");
        }
        Result result = http.send(request);
        if (!(result instanceof Reply) && clock.instant().isAfter(started.plus(HUNG))) {
            until = clock.instant().plus(LEFT_ALONE);
        }
        return result;
    }
}
