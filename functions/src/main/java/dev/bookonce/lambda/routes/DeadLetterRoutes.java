package dev.bookonce.lambda.routes;
import dev.bookonce.api.Response;

import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.DeadLetters;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** The messages that BookOnce itself failed on. Trouble at Shopify never puts one there. */
final class DeadLetterRoutes {
    private static final Duration TIME_TO_REDRIVE = Duration.ofSeconds(15);

    private DeadLetterRoutes() {}

    static Response count(Call call) {
        return Response.ok(Map.of("count", call.ports().deadLetters().count()));
    }

    /** No more than were there at the start, so that one which fails straight back is not chased round. */
    static Response redrive(Call call) {
        call.body();
        DeadLetters letters = call.ports().deadLetters();
        Instant deadline = call.now().plus(TIME_TO_REDRIVE);
        long waiting = letters.count();
        long moved = 0;
        int last;
        do {
            last = letters.redriveSome();
            moved += last;
        } while (last > 0 && moved < waiting && call.now().isBefore(deadline));
        return Response.ok(Json.object().put("moved", moved).put("left", Math.max(0, waiting - moved)));
    }
}
