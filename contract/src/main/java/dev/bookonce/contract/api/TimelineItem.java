package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One thing that happened to an order. Only the field that is named after its kind is there. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TimelineItem(
        Instant at,
        Kind kind,
        @Nullable DeliveryView delivery,
        @Nullable Duplicate duplicate,
        @Nullable Decision decision,
        @Nullable FeedEntry entry,
        @Nullable PushView push) {

    public enum Kind {
        @JsonProperty("delivery")
        DELIVERY,
        @JsonProperty("duplicate")
        DUPLICATE,
        @JsonProperty("decision")
        DECISION,
        @JsonProperty("entry")
        ENTRY,
        @JsonProperty("push")
        PUSH
    }

    public record Duplicate(String topic) {
        /** The most arrivals that are listed for one delivery. Further repeats are counted for the shop, and are not on its timeline. */
        public static final int MOST_LISTED = 99;
    }

    /** A change of status, work that no delivery caused, or what a person did. */
    public record Decision(
            Instant at,
            String cause,
            @Nullable String by,
            @Nullable String what,
            OrderStatus status,
            @Nullable String reason,
            int entries) {
        public static final String RETRY = "retry";

        /** Whether it is the result of a read that a person asked for. */
        public boolean answersAPerson() {
            return cause.equals(RETRY) && what != null;
        }
    }

    public static TimelineItem of(Instant at, DeliveryView delivery) {
        return new TimelineItem(at, Kind.DELIVERY, delivery, null, null, null, null);
    }

    public static TimelineItem of(Instant at, Duplicate duplicate) {
        return new TimelineItem(at, Kind.DUPLICATE, null, duplicate, null, null, null);
    }

    public static TimelineItem of(Decision decision) {
        return new TimelineItem(decision.at(), Kind.DECISION, null, null, decision, null, null);
    }

    /** Leaves out a document's personal data, lines and taxes. */
    public static TimelineItem of(FeedEntry entry) {
        return new TimelineItem(
                entry.at(),
                Kind.ENTRY,
                null,
                null,
                null,
                entry.withoutPersonalData().without("lines", "taxes"),
                null);
    }

    public static TimelineItem of(PushView push) {
        return new TimelineItem(push.at(), Kind.PUSH, null, null, null, null, push);
    }
}
