package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param position the last entry that it has, or that a person skipped */
public record DestinationView(
        String name,
        State state,
        long position,
        long behind,
        @Nullable String reason,
        @Nullable Instant failingSince,
        @Nullable Instant retryAt,
        @Nullable PushView lastPush) {

    public DestinationView withoutReply() {
        PushView push = lastPush == null
                ? null
                : new PushView(name, lastPush.seq(), lastPush.at(), lastPush.state(), lastPush.status(), null);
        return new DestinationView(name, state, position, behind, reason, failingSince, retryAt, push);
    }

    public enum State {
        @JsonProperty("current")
        CURRENT,
        @JsonProperty("catching_up")
        CATCHING_UP,
        @JsonProperty("retrying")
        RETRYING,
        @JsonProperty("stopped")
        STOPPED
    }
}
