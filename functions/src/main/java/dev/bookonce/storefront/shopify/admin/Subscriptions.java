package dev.bookonce.storefront.shopify.admin;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.ShopTrouble;
import dev.bookonce.storefront.shopify.webhook.Topic;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A shop's webhook subscriptions. Shopify deletes one whose deliveries have failed for four hours. */
record Subscriptions(AdminApi api, String url) {

    /** @param ours where webhooks go unless the shop's settings say otherwise */
    Subscriptions(AdminApi api, ShopSettings settings, URI ours) {
        this(api, requireNonNullElse(settings.webhookUrl(), ours).toString());
    }

    List<Topic> missing() {
        var pages = new Pages(api);
        Function<Map<String, String>, Node> page =
                variables -> pages.call(Query.SUBSCRIPTIONS, variables).get("webhookSubscriptions");
        Set<String> present =
                pages.all(page.apply(Map.of()), "nodes", after -> page.apply(Map.of("after", after))).stream()
                        .filter(subscription -> subscription.text("uri").equals(url))
                        .map(subscription -> subscription.text("topic"))
                        .collect(toSet());
        return Topic.subscribed().stream()
                .filter(topic -> !present.contains(topic.name()))
                .toList();
    }

    ShopApi.Subscribed repair() {
        List<Topic> missing = missing();
        return new ShopApi.Subscribed(
                missing.stream().map(Topic::name).toList(),
                missing.stream()
                        .flatMap(topic -> create(topic).map(why -> topic.header() + ": " + why).stream())
                        .toList(),
                null);
    }

    private Optional<String> create(Topic topic) {
        try {
            return api
                    .call(Query.SUBSCRIBE, Map.of("topic", topic.name(), "uri", url))
                    .get("webhookSubscriptionCreate")
                    .list("userErrors")
                    .stream()
                    .map(error -> error.text("message"))
                    .filter(message -> !message.contains("already been taken"))
                    .findFirst();
        } catch (ShopTrouble trouble) {
            return Optional.of(trouble.reasonIf(NotNow.Cause.FORBIDDEN));
        }
    }
}
