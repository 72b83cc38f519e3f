package dev.bookonce.relay.webhook;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.bookonce.platform.Http;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.feed.FeedEntry;
import java.net.URI;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;

/** The two calls that a destination gets, signed as Standard Webhooks says. */
record WebhookReceiver(Destination destination, Http http, Clock clock) {
    /** Enough for an ERP's own id or its error, and small enough to store with every push. */
    private static final int REPLY_KEPT = 500;

    Http.Result push(FeedEntry entry) {
        String body = Json.write(entry);
        Map<String, String> headers = signed(entry.id(), body);
        headers.put("Content-Type", "application/json");
        headers.put("Idempotency-Key", entry.id());
        if (!destination.idempotent()) {
            // A kept connection that has died would leave a push in doubt that never arrived.
            headers.put("Connection", "close");
        }
        return http.send(new Http.Request(destination.url(), headers, body, REPLY_KEPT));
    }

    Http.Result lookUp(String lookupUrl, String id) {
        Map<String, String> headers = signed(id, "");
        headers.put("Connection", "close");
        return http.send(new Http.Request(URI.create(lookupUrl.replace("{id}", id)), headers, null, REPLY_KEPT));
    }

    private Map<String, String> signed(String id, String body) {
        long timestamp = clock.instant().getEpochSecond();
        try {
            String signature = new Webhook(destination.secret()).sign(id, timestamp, body);
            return new HashMap<>(Map.of(
                    "webhook-id", id, "webhook-timestamp", Long.toString(timestamp), "webhook-signature", signature));
        } catch (WebhookSigningException | EmptyWebhookSecretException e) {
            throw new IllegalStateException("The secret of " + destination + " cannot sign", e);
        }
    }
}
