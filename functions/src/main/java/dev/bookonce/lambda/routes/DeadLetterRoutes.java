package dev.bookonce.lambda.routes;

import dev.bookonce.api.Response;
import dev.bookonce.contract.api.Redriven;
import dev.bookonce.queue.DeadLetters;
import dev.bookonce.status.Concerns;
import java.time.Duration;
import java.time.Instant;

/** The messages that BookOnce itself failed on. Trouble at the platform never makes a dead letter. */
final class DeadLetterRoutes {
    private static final Duration TIME_TO_REDRIVE = Duration.ofSeconds(15);

    private DeadLetterRoutes() {}

    static void addTo(RouteTable routes) {
        routes.get(
                "/v1/dead-letters",
                call -> Concerns.ofDeadLetters(call.ports().deadLetters().count()));
        routes.post("/v1/dead-letters/redrive", DeadLetterRoutes::redrive);
    }

    /** Stops at the number of messages that were waiting at the start, so that a message that fails again is not moved forever. */
    private static Response redrive(Call call) {
        call.requireNoBody();
        DeadLetters letters = call.ports().deadLetters();
        Instant deadline = call.now().plus(TIME_TO_REDRIVE);
        long waiting = letters.count();
        long moved = 0;
        int last;
        do {
            last = letters.redriveSome();
            moved += last;
        } while (last > 0 && moved < waiting && call.now().isBefore(deadline));
        return Response.ok(new Redriven(moved, Math.max(0, waiting - moved)));
    }
}
