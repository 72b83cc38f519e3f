package dev.bookonce.relay;

import dev.bookonce.platform.Http;
import java.time.Duration;
import java.time.Instant;

/**
 * What the result of a push says about whether the receiver did the work.
 *
 * @param isPassing whether it certainly did not, for a reason that goes away by itself
 */
record Answer(PushRow.State state, boolean isPassing, String reason, Duration askedToWait) {

    static Answer of(Http.Result result, Instant now) {
        if (result instanceof Http.NotSent failure) {
            return new Answer(
                    PushRow.State.NOT_DONE, true, "No connection could be made (" + failure.cause() + ").", Duration.ZERO);
        }
        if (result instanceof Http.NoReply failure) {
            return new Answer(PushRow.State.UNKNOWN, false, "No reply came (" + failure.cause() + ").", Duration.ZERO);
        }
        var reply = (Http.Reply) result;
        int status = reply.status();
        boolean busy = status == 429 || status == 503;
        // A redirect can follow work done, and a 408 or a 409 can mean that it is being done or was before.
        boolean rejected = status / 100 == 4 && status != 408 && status != 409;
        PushRow.State failure = busy || rejected ? PushRow.State.NOT_DONE : PushRow.State.UNKNOWN;
        return new Answer(
                reply.succeeded() ? PushRow.State.DELIVERED : failure,
                busy,
                "It answered " + status + ".",
                reply.askedToWait(now).orElse(Duration.ZERO));
    }
}
