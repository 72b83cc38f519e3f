package dev.bookonce.storefront;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a webhook's signed body is about.
 *
 * @param updatedAt the order's, if the body is a whole order
 * @param createdAt likewise
 * @param name likewise
 * @param why for one that leads nowhere, the reason
 */
@RecordBuilder
public record WebhookSubject(
        Kind kind,
        @Nullable String orderId,
        @Nullable Instant updatedAt,
        @Nullable Instant createdAt,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String name,
        @Nullable String why)
        implements WebhookSubjectBuilder.With {

    public enum Kind {
        @JsonProperty("order")
        ORDER,
        /** An order that the shop may not have, since the webhook says that it is deleted or a test. */
        @JsonProperty("vanishing_order")
        VANISHING_ORDER,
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
        return new WebhookSubject(kind, null, null, null, null, null);
    }

    public static WebhookSubject nowhere(Kind kind, String why) {
        return new WebhookSubject(kind, null, null, null, null, why);
    }
}
