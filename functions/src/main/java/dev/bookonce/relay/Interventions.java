package dev.bookonce.relay;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.support.Words;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What has happened to a destination that makes an earlier look at it out of date.
 *
 * @param revision rises each time that the destination stops or a person moves it
 * @param sentAgainThrough the highest entry that a person asked to send again although the receiver may have had it
 */
record Interventions(
        long revision, long sentAgainThrough, @Nullable Move lastMove) {
    static final Interventions NONE = new Interventions(0, 0, null);

    enum Kind {
        @JsonProperty("resume")
        RESUME,
        @JsonProperty("skip")
        SKIP,
        @JsonProperty("rewind")
        REWIND
    }

    record Move(Kind kind, long seq, String by, Instant at) {
        String inWords() {
            String what = switch (kind) {
                case RESUME -> "It was resumed at entry ";
                case SKIP -> "It was made to skip entry ";
                case REWIND -> "It was rewound to entry ";
            };
            return what + seq + " by " + by + " at " + Words.time(at) + " UTC.";
        }
    }

    Interventions stopped() {
        return new Interventions(revision + 1, sentAgainThrough, lastMove);
    }

    Interventions moved(Move move) {
        return new Interventions(revision + 1, sentAgainThrough, move);
    }

    Interventions sendingAgain(long through) {
        return new Interventions(revision, Math.max(sentAgainThrough, through), lastMove);
    }
}
