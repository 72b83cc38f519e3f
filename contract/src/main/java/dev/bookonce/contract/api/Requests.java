package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The bodies that {@code /v1} takes. A key that its record lacks is refused. */
public final class Requests {
    private Requests() {}

    public record Empty() {}

    /** @param rate for an order that has no exchange rate: the shop's currency for one unit of the order's */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Resolution(
            String hold,
            String reason,
            HoldAction action,
            @Nullable BigDecimal rate) {
        public Resolution(String hold, String reason, HoldAction action) {
            this(hold, reason, action, null);
        }
    }

    /** @param after the last reply's {@code next} */
    public record RetryAll(OrderStatus status, @Nullable String after) {}

    /** The order that a person assigns a stray delivery to. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record StrayReplay(
            @Nullable String topic, @Nullable String orderId) {}

    /** Each part has only the keys that are to change, since a key that is null clears its field. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record DocumentPatch(
            @Nullable ObjectNode details,
            @Nullable ObjectNode buyer,
            @Nullable ObjectNode was) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Rotation(
            @Nullable String webhookSecret,
            @Nullable String accessToken,
            @Nullable String clientSecret,
            @Nullable String refreshToken,
            @Nullable String consumerKey,
            @Nullable String consumerSecret,
            @Nullable String webserviceKey) {
        @Override
        public String toString() {
            return "new secrets";
        }
    }

    /** @param from a date in the shop's zone, or a time with its offset */
    public record StartBackfill(String from, boolean dryRun) {}

    /** @param dismiss whether to drop the last report's faults instead of carrying them over */
    public record StartAudit(boolean dismiss) {}

    /** @param force whether to close over what is unfinished */
    public record Closing(LocalDate closedThrough, boolean force) {}

    /** @param closedThrough the last day that is to stay closed */
    public record Reopening(LocalDate closedThrough, String reason) {}

    public record PayoutDismissal(String reason) {}

    /**
     * @param seq the entry that is to be sent
     * @param revision the destination's revision as the caller last saw it
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Resume(@Nullable Long seq, @Nullable Long revision) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Skip(long seq, @Nullable Long revision) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Rewind(long to, @Nullable Long revision) {}
}
