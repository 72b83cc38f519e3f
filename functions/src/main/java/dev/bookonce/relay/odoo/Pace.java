package dev.bookonce.relay.odoo;

import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Waiter;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Keeps the calls to Odoo within their time, and spaces them out once it has answered 429. */
final class Pace {
    private static final int TOO_MANY = 429;

    /** Odoo's hosted plans are reported to allow about one call a second. */
    private static final Duration FIRST_GAP = Duration.ofSeconds(1);

    /** Any longer wait is left to the relay's back-off. */
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(8);

    private final Clock clock;
    private final Waiter waiter;
    private Instant deadline = Instant.MAX;
    private Duration patience = Duration.ZERO;
    private BooleanSupplier stillOurs = () -> true;
    private Duration gap = Duration.ZERO;
    private Instant notBefore = Instant.MIN;

    Pace(Clock clock, Waiter waiter) {
        this.clock = clock;
        this.waiter = waiter;
    }

    /** Sets a deadline this far from now, after which no call starts. */
    void allow(Duration time) {
        deadline = clock.instant().plus(time);
    }

    /** Lets pauses of up to this total length extend the deadline. */
    void bePatient(Duration pauses, BooleanSupplier stillOurs) {
        patience = pauses;
        this.stillOurs = stillOurs;
    }

    Http.Result send(Supplier<Http.Result> call) {
        while (true) {
            waitForItsTurn();
            Http.Result result = call.get();
            Instant now = clock.instant();
            if (!(result instanceof Http.Reply reply) || reply.status() != TOO_MANY) {
                notBefore = now.plus(gap);
                return result;
            }
            gap = gap.isZero() ? FIRST_GAP : gap.multipliedBy(2);
            Duration pause = Bounds.max(gap, reply.askedToWait(now).orElse(gap));
            if (pause.compareTo(LONGEST_PAUSE) > 0) {
                return result;
            }
            notBefore = now.plus(pause);
        }
    }

    private void waitForItsTurn() {
        if (notBefore.isAfter(clock.instant())) {
            Duration pause = Duration.between(clock.instant(), notBefore);
            waiter.sleep(pause);
            if (pause.compareTo(patience) <= 0) {
                patience = patience.minus(pause);
                deadline = deadline.plus(pause);
            }
        }
        if (clock.instant().isAfter(deadline) || (!gap.isZero() && !stillOurs.getAsBoolean())) {
            throw new ErpTrouble(
                    ErpTrouble.Kind.UNAVAILABLE,
                    gap.isZero() ? "Odoo is too slow." : "Odoo allows too few calls to finish in time.");
        }
    }
}
