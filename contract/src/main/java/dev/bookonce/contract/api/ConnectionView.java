package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How the last contact with a shop's Admin API went.
 *
 * @param problem what is wrong and what to do, if anything is
 */
public record ConnectionView(
        State state, Instant since, @Nullable String problem, ZoneId zone) {

    public enum State {
        @JsonProperty("untried")
        UNTRIED,
        @JsonProperty("connected")
        CONNECTED,
        @JsonProperty("unreachable")
        UNREACHABLE,
        @JsonProperty("token_dead")
        TOKEN_DEAD,
        @JsonProperty("uninstalled")
        UNINSTALLED;

        public boolean isBroken() {
            return this != UNTRIED && this != CONNECTED;
        }
    }
}
