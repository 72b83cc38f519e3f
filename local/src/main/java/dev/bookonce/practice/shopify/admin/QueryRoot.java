package dev.bookonce.practice.shopify.admin;

import static java.util.Objects.requireNonNull;

import dev.bookonce.practice.shopify.webhooks.Subscriptions;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.OrderStore;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.ShopDetails;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The top-level fields of queries and mutations. */
public final class QueryRoot implements Node {
    private final ShopDetails details;
    private final OrderStore store;
    private final Access access;
    private final Subscriptions subscriptions;
    private final OrderSearch search;
    private final PaymentsAccount payments;

    public QueryRoot(
            ShopDetails details,
            OrderStore store,
            Access access,
            Subscriptions subscriptions,
            PaymentsAccount payments) {
        this.payments = payments;
        this.details = details;
        this.store = store;
        this.access = access;
        this.subscriptions = subscriptions;
        this.search = new OrderSearch(store, access);
    }

    OrderSearch search() {
        return search;
    }

    @Override
    public @Nullable Object get(String field) {
        return switch (field) {
            case "shop" ->
                Node.of(Map.of(
                        "ianaTimezone",
                        ianaName(details.zone()),
                        "myshopifyDomain",
                        details.domain(),
                        "currencyCode",
                        details.currency(),
                        "name",
                        requireNonNull(details.address().name()),
                        "shopAddress",
                        requireNonNull(CheckoutNodes.address(details.address()))));
            case "currentAppInstallation" ->
                Node.of(Map.of(
                        "accessScopes",
                        access.scopes().stream()
                                .map(scope -> Node.of(Map.of("handle", scope)))
                                .toList()));
            case "order" ->
                (WithArguments) arguments ->
                        visible(store.shown(id(arguments, "Order"))).orElse(null);
            case "nodes" -> (WithArguments) this::nodes;
            case "orders" -> (WithArguments) search::page;
            case "ordersCount" -> (WithArguments) search::count;
            case "shopifyPaymentsAccount" -> payments.exists() ? new PaymentsNode(payments) : null;
            case "refund" -> part("Refund", OrderNode::refund);
            case "fulfillment" -> part("Fulfillment", OrderNode::fulfillment);
            case "return" -> part("Return", OrderNode::returned);
            case "reverseFulfillmentOrder" -> part("ReverseFulfillmentOrder", OrderNode::reverseOrder);
            case "webhookSubscriptions" -> Page.over(subscriptions.list(), QueryRoot::subscription);
            case "webhookSubscriptionCreate" -> (WithArguments) this::subscribe;
            default -> throw Node.unknown(field);
        };
    }

    /** The {@code nodes} field, which finds only orders. */
    private List<@Nullable OrderNode> nodes(Map<String, Object> arguments) {
        List<?> ids = (List<?>) requireNonNull(arguments.get("ids"));
        Page.size(Map.of("first", ids.size()));
        return ids.stream()
                .<@Nullable OrderNode>map(gid ->
                        visible(store.shown(id(Map.of("id", gid), "Order"))).orElse(null))
                .toList();
    }

    private WithArguments part(String type, BiFunction<OrderNode, String, Optional<Node>> find) {
        return arguments -> {
            String id = id(arguments, type);
            return visible(store.shownOwnerOf(id))
                    .flatMap(order -> find.apply(order, id))
                    .orElse(null);
        };
    }

    private Optional<OrderNode> visible(Optional<OrderState> order) {
        return order.filter(found -> !found.origin()
                        .createdAt()
                        .isBefore(access.visibleOrders().from()))
                .map(OrderNode::new);
    }

    private Node subscribe(Map<String, Object> arguments) {
        Topic topic = Topic.valueOf(String.valueOf(arguments.get("topic")));
        if (!(arguments.get("webhookSubscription") instanceof Map<?, ?> input
                && input.get("uri") instanceof String uri)) {
            return userError("Address can't be blank");
        }
        if (topic.name().startsWith("FULFILLMENTS_") && !access.has("read_fulfillments")) {
            return userError("You cannot create a webhook subscription with the specified topic");
        }
        if (!subscriptions.add(topic, uri)) {
            return userError("Address for this topic has already been taken");
        }
        return Node.of(Map.of(
                "userErrors",
                List.of(),
                "webhookSubscription",
                subscription(new Subscriptions.Subscription(topic, uri))));
    }

    private static Node userError(String message) {
        return Node.of(Map.of("userErrors", List.of(Node.of(Map.of("message", message)))));
    }

    private static Node subscription(Subscriptions.Subscription subscription) {
        String id = Ids.gid("WebhookSubscription", Ids.derivedFrom(subscription.toString()));
        return Node.of(Map.of("id", id, "topic", subscription.topic().name(), "uri", subscription.uri()));
    }

    private static String ianaName(ZoneId zone) {
        return zone.equals(ZoneOffset.UTC) ? "Etc/UTC" : zone.getId();
    }

    private static String id(Map<String, Object> arguments, String type) {
        String gid = String.valueOf(arguments.get("id"));
        String prefix = Ids.gid(type, "");
        if (!gid.startsWith(prefix)) {
            throw Refusal.badRequest("Invalid global id '" + gid + "'");
        }
        return gid.substring(prefix.length());
    }
}
