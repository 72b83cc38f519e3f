package dev.bookonce.practice.woocommerce.webhooks;

import static dev.bookonce.practice.woocommerce.orders.Spelling.number;
import static dev.bookonce.practice.woocommerce.orders.Spelling.object;

import dev.bookonce.practice.woocommerce.orders.OrderJson;
import dev.bookonce.practice.woocommerce.orders.Orders;
import dev.bookonce.practice.woocommerce.orders.RestError;
import dev.bookonce.practice.woocommerce.orders.Site;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The webhooks and their queue. A change that is already queued is not queued again, and a body shows the order as it is
 * when the queue runs. Nothing is sent: the caller runs the queue, and delivers or loses what it got.
 */
public final class Webhooks {
    /** What the webhooks of {@link #subscribeAll} are signed with. */
    public static final String SECRET = "practice-secret";

    private record Queued(Subscription subscription, String subjectId) {}

    private final Site site;
    private final Orders orders;
    private final Clock clock;
    private final List<Subscription> subscriptions = new ArrayList<>();
    private final List<Delivery> pings = new ArrayList<>();
    private final Set<Queued> queue = new LinkedHashSet<>();

    public Webhooks(Site site, Orders orders, Clock clock) {
        this.site = site;
        this.orders = orders;
        this.clock = clock;
    }

    /** Oldest first. */
    public synchronized List<Subscription> subscriptions() {
        return List.copyOf(subscriptions);
    }

    /** @param settings its name, status, delivery_url and secret */
    public synchronized Subscription subscribe(Topic topic, JsonNode settings) {
        var subscription = new Subscription(subscriptions.size() + 1, topic, clock.instant());
        subscription.change(settings);
        subscriptions.add(subscription);
        pings.add(Delivery.ping(subscription));
        return subscription;
    }

    /** Sends every topic to this address under {@link #SECRET}, as a merchant would set it up by hand. */
    public synchronized void subscribeAll(String url) {
        Stream.of(Topic.values())
                .forEach(topic -> subscribe(
                        topic,
                        object().put("name", "BookOnce")
                                .put("delivery_url", url)
                                .put("secret", SECRET)));
        pings.clear();
    }

    /** @param subjectId the id of the order, or of the deleted refund */
    public synchronized void announce(Topic topic, String subjectId) {
        subscriptions.stream()
                .filter(each -> each.topic() == topic && each.isActive())
                .forEach(each -> queue.add(new Queued(each, subjectId)));
    }

    public synchronized List<Delivery> runQueue() {
        List<Delivery> deliveries = new ArrayList<>(pings);
        queue.forEach(queued -> deliveries.add(Delivery.signed(
                queued.subscription(),
                site.url(),
                clock.instant(),
                body(queued.subscription().topic(), queued.subjectId()).toString())));
        pings.clear();
        queue.clear();
        return deliveries;
    }

    /** If the order has gone meanwhile, the API's 404 is signed and sent in its place. */
    private ObjectNode body(Topic topic, String id) {
        return switch (topic) {
            case ORDER_TRASHED -> object().put("id", number(id));
            case ORDER_DELETED, REFUND_DELETED ->
                object().put("action", topic.event()).put("arg", number(id));
            case ORDER_CREATED, ORDER_UPDATED, ORDER_RESTORED ->
                orders.shown(id)
                        .map(order -> new OrderJson(site, order, OptionalInt.empty()).order())
                        .orElseGet(() -> RestError.noSuchOrder().json());
        };
    }
}
