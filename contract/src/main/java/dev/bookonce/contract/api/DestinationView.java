package dev.bookonce.contract.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.support.Markup;
import dev.bookonce.support.Words;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param position the last entry that it has, or that a person skipped
 * @param stuckAt while it is failing, the entry that it is to get next
 * @param inDoubt whether it has stopped at an entry that the receiver may have booked
 * @param revision rises when it stops and when a person moves it; a move that names an earlier one is refused
 */
@RecordBuilder
public record DestinationView(
        String name,
        State state,
        long position,
        long behind,
        @Nullable String reason,
        @Nullable Instant failingSince,
        @Nullable Instant retryAt,
        @Nullable PushView lastPush,
        @Nullable Entry stuckAt,
        boolean inDoubt,
        long revision)
        implements DestinationViewBuilder.With {
    /** @param title such as {@code INV-000012} */
    public record Entry(long seq, String title, @Nullable String orderId) {}

    /** The reason, followed by the receiver's reply. The reply is stored apart, since it may hold personal data. */
    public String troubleInWords() {
        boolean spoke = reason != null
                && lastPush != null
                && lastPush.seq() > position
                && lastPush.reply() != null
                && !lastPush.reply().isBlank();
        return Words.joined(
                " ",
                Words.joined(
                        " It said: ",
                        reason,
                        spoke
                                ? Markup.asText(
                                        Words.text(requireNonNull(lastPush).reply()))
                                : null),
                stuckAt == null ? null : "(Entry " + stuckAt.seq() + ": " + stuckAt.title() + ".)");
    }

    public DestinationView withoutReply() {
        return withLastPush(lastPush == null ? null : lastPush.withReply(null));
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
