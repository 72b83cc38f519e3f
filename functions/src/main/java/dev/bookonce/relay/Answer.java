package dev.bookonce.relay;

import dev.bookonce.contract.api.PushView.State;
import dev.bookonce.platform.Http;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a call says about whether the receiver did the work.
 *
 * @param taken how many entries, from the first on, it certainly has
 * @param state that of the entry after those, or delivered if it took all that it was given
 * @param isPassing whether it certainly did not, for a reason that goes away by itself
 */
public record Answer(
        int taken, State state, boolean isPassing, String reason, Duration askedToWait, Http.@Nullable Reply reply) {}
