package dev.bookonce.practice.woocommerce.rest;

import dev.bookonce.practice.Reply;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.practice.woocommerce.orders.Site;
import dev.bookonce.practice.woocommerce.webhooks.Subscription;
import dev.bookonce.practice.woocommerce.webhooks.Topic;
import dev.bookonce.practice.woocommerce.webhooks.Webhooks;
import java.util.ArrayList;
import java.util.Collections;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Lists, creates and changes webhooks. */
record WebhookRoutes(Site site, Webhooks webhooks) {
    Reply list(Request request) {
        String status = request.text("status").orElse("all");
        var found = new ArrayList<>(webhooks.subscriptions().stream()
                .map(this::json)
                .filter(each ->
                        status.equals("all") || each.path("status").asString().equals(status))
                .toList());
        Collections.reverse(found);
        return Replies.page(request, found, each -> each);
    }

    Reply create(Request request) {
        JsonNode settings = request.json();
        Topic topic = Topic.named(settings.path("topic").asString(""))
                .orElseThrow(() -> refusal("topic", "Webhook topic is required and must be valid."));
        if (!settings.path("delivery_url").asString("").matches("https?://[\\w.:/-]+")) {
            throw refusal(
                    "delivery_url", "Webhook delivery URL must be a valid URL starting with http:// or https://.");
        }
        return Replies.one(request, 201, json(webhooks.subscribe(topic, settings)));
    }

    Reply change(Request request, String id) {
        Subscription subscription = webhooks.subscriptions().stream()
                .filter(each -> Integer.toString(each.id()).equals(id))
                .findFirst()
                .orElseThrow(() -> refusal("id", "ID is invalid."));
        subscription.change(request.json());
        return Replies.one(request, 200, json(subscription));
    }

    private ObjectNode json(Subscription subscription) {
        return subscription.json(site.details().zone());
    }

    private static RestError refusal(String field, String message) {
        return new RestError(400, "woocommerce_rest_shop_webhook_invalid_" + field, message);
    }
}
