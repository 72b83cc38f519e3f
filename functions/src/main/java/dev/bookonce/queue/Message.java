package dev.bookonce.queue;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.bookonce.blob.Payload;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.ShopDomain;
import dev.bookonce.storefront.WebhookSubject;
import dev.bookonce.support.Digest;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Work for the processor. Its group is its order, so that one order is worked on by one worker at a time. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "delivery", value = Message.Delivery.class),
    @JsonSubTypes.Type(name = "recheck", value = Message.Recheck.class),
    @JsonSubTypes.Type(name = "erase", value = Message.Erase.class)
})
public sealed interface Message {

    String shop();

    /** Null for a delivery that concerns no single order. */
    @Nullable
    String orderId();

    String deduplicationId();

    default Queue.Envelope envelope() {
        return new Queue.Envelope(group(), deduplicationId(), Json.write(this));
    }

    /** Shopify's ids are unique across its shops, while every self-hosted shop has an order 1001. */
    private String group() {
        String orderId = orderId();
        if (orderId == null) {
            return shop();
        }
        return ShopDomain.isSelfHosted(shop()) ? shop() + "#" + orderId : orderId;
    }

    /**
     * A webhook whose signature is good. Only its body was signed: the topic and the event id are hints.
     *
     * @param digest of the body
     */
    record Delivery(
            String shop,
            String topic,
            @Nullable String eventId,
            Instant receivedAt,
            String digest,
            @JsonProperty("route") WebhookSubject subject,
            Payload body)
            implements Message {

        @Override
        public @Nullable String orderId() {
            return subject.orderId();
        }

        @Override
        public String deduplicationId() {
            // A self-hosted shop can send the same body for a second change, as when an order is trashed again.
            return ShopDomain.isSelfHosted(shop) ? eventKey() : Digest.of(shop, topic, digest);
        }

        public String eventKey() {
            return eventKey(shop, orderId(), topic, eventId, digest);
        }

        /** The event id alone is not unique: one action in the shop can send several different deliveries with the same id. */
        public static String eventKey(
                String shop, @Nullable String orderId, String topic, @Nullable String eventId, String digest) {
            return Digest.of(shop, orderId, topic, eventId, digest);
        }
    }

    /**
     * Asks for an order to be read without a webhook. It needs no event row, since the order's version prevents double booking.
     *
     * @param occasion distinguishes this recheck from earlier ones of the order; for example, the time of the run that sent it
     * @param fingerprint what the sweep saw; if the books match it by now, there is nothing to read
     */
    record Recheck(
            String shop,
            String orderId,
            Reason reason,
            Instant occasion,
            @Nullable String fingerprint) implements Message {

        public enum Reason {
            @JsonProperty("sweep")
            SWEEP,
            @JsonProperty("backfill")
            BACKFILL,
            @JsonProperty("retry")
            RETRY,
            /** A person is waiting to hear what comes of it. */
            @JsonProperty("asked")
            ASKED,
            @JsonProperty("replay")
            REPLAY,
            @JsonProperty("audit")
            AUDIT,
            @JsonProperty("settings")
            SETTINGS,
            @JsonProperty("payout")
            PAYOUT,
            @JsonProperty("refund_deleted")
            REFUND_DELETED
        }

        @Override
        public String deduplicationId() {
            return Digest.of(shop, orderId, reason, occasion, fingerprint);
        }
    }

    /**
     * Erases one order's personal data.
     *
     * @param by who asked: a platform's name, or a person; null in a message from an older version
     */
    record Erase(
            String shop,
            String orderId,
            Instant askedAt,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String by)
            implements Message {

        @Override
        public String deduplicationId() {
            return Digest.of(shop, orderId, "erase", askedAt);
        }
    }
}
