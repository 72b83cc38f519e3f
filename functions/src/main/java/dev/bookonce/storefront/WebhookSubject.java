package dev.bookonce.storefront;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.json.Timestamps;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a webhook's signed body is about.
 *
 * @param updatedAt the order's, if the body is a whole order
 * @param createdAt likewise
 * @param name likewise
 * @param why for one that leads nowhere, the reason
 * @param refundId that of a deleted refund
 */
@RecordBuilder
public record WebhookSubject(
        Kind kind,
        @Nullable String orderId,
        @Nullable Instant updatedAt,
        @Nullable Instant createdAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String name,
        @Nullable String why,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String refundId)
        implements WebhookSubjectBuilder.With {

    public static final WebhookSubject NO_ORDER = unroutable("The body names no order.");
    public static final WebhookSubject OTHER_TOPIC = nowhere(Kind.IGNORED, "The books have no use for this topic.");

    /** An order's name is passed on only if it is short, and has only characters that SQS accepts. */
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S} ]{1,64}");

    public enum Kind {
        @JsonProperty("order")
        ORDER,
        /** An order that the shop may not have, since the webhook says that it is deleted or a test. */
        @JsonProperty("vanishing_order")
        VANISHING_ORDER,
        /** A refund whose order the webhook does not name. */
        @JsonProperty("deleted_refund")
        DELETED_REFUND,
        @JsonProperty("uninstall")
        UNINSTALL,
        @JsonProperty("data_request")
        DATA_REQUEST,
        @JsonProperty("redact_customer")
        REDACT_CUSTOMER,
        @JsonProperty("redact_shop")
        REDACT_SHOP,
        @JsonProperty("unroutable")
        UNROUTABLE,
        @JsonProperty("ignored")
        IGNORED;

        public boolean isPrivacyRequest() {
            return this == DATA_REQUEST || this == REDACT_CUSTOMER || this == REDACT_SHOP;
        }
    }

    public static WebhookSubject to(Kind kind) {
        return new WebhookSubject(kind, null, null, null, null, null, null);
    }

    public static WebhookSubject nowhere(Kind kind, String why) {
        return new WebhookSubject(kind, null, null, null, null, why, null);
    }

    public static WebhookSubject unroutable(String why) {
        return nowhere(Kind.UNROUTABLE, why);
    }

    /** With what the body of a whole order says of it. Whatever cannot be read is left out. */
    public WebhookSubject whole(String updated, String created, String named) {
        return withUpdatedAt(time(updated))
                .withCreatedAt(time(created))
                .withName(NAME.matcher(named).matches() ? named : null);
    }

    private static @Nullable Instant time(String text) {
        return Timestamps.parse(text)
                .map(time -> time.truncatedTo(ChronoUnit.SECONDS))
                .orElse(null);
    }
}
