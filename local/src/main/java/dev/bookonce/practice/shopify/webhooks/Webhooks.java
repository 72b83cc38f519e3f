package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.ShopDetails;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The outbox. Nothing is sent: the caller drains it, and may then repeat, delay, shuffle or lose what it got. */
public final class Webhooks {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final ShopDetails details;
    private final Clock clock;
    private final Subscriptions subscriptions = new Subscriptions();
    private final List<Delivery> outbox = new ArrayList<>();
    private String secret;
    private long issued;

    public Webhooks(ShopDetails details, Clock clock) {
        this.details = details;
        this.clock = clock;
        this.secret = "practice-secret-" + details.domain();
    }

    public Subscriptions subscriptions() {
        return subscriptions;
    }

    public synchronized String secret() {
        return secret;
    }

    /** Events from now on are signed with this. */
    public synchronized void signWith(String newSecret) {
        secret = newSecret;
    }

    /** Takes all that has been announced since the last time, oldest first, in a list that is free to change. */
    public synchronized List<Delivery> drain() {
        List<Delivery> drained = new ArrayList<>(outbox);
        outbox.clear();
        return drained;
    }

    /** The {@code X-Shopify-Hmac-Sha256} of any bytes. */
    public String signature(byte[] body) {
        return SignedWebhook.signature(secret(), body);
    }

    /** Any bytes as a signed delivery, under a new event id. It skips the outbox. */
    public synchronized Delivery sign(Topic topic, byte[] body) {
        byte[] copy = body.clone();
        return new Delivery(topic, newEvent(), newId(), () -> copy);
    }

    /** Announces {@code customers/data_request} for the customer of these orders. */
    public synchronized void requestCustomerData(String... orderIds) {
        post(newEvent(), Topic.CUSTOMERS_DATA_REQUEST, () -> new ShopBodies(details).dataRequest(List.of(orderIds)));
    }

    /** Announces {@code customers/redact} for the customer of these orders. */
    public synchronized void redactCustomer(String... orderIds) {
        post(newEvent(), Topic.CUSTOMERS_REDACT, () -> new ShopBodies(details).customerRedaction(List.of(orderIds)));
    }

    public synchronized void redactShop() {
        post(newEvent(), Topic.SHOP_REDACT, new ShopBodies(details)::shopRedaction);
    }

    public synchronized void announce(OrderState before, OrderState after) {
        Delivery.Event event = newEvent();
        var bodies = new EventBodies(after, details.zone());
        Notice.between(before, after).forEach(notice -> post(event, notice.topic(), () -> bodies.of(notice)));
    }

    public synchronized void announceDeletion(OrderState order) {
        if (subscriptions.delivers(Topic.ORDERS_DELETE)) {
            outbox.add(deliveryOf(Topic.ORDERS_DELETE, order));
        }
    }

    public synchronized void announceUninstall() {
        post(newEvent(), Topic.APP_UNINSTALLED, new ShopBodies(details)::shop);
        subscriptions.removeAll();
    }

    public synchronized Delivery deliveryOf(Topic topic, OrderState order) {
        var shop = new ShopBodies(details);
        return sign(
                topic,
                JSON.writeValueAsBytes(
                        switch (topic) {
                            case APP_UNINSTALLED -> shop.shop();
                            case CUSTOMERS_DATA_REQUEST -> shop.dataRequest(List.of(order.id()));
                            case CUSTOMERS_REDACT -> shop.customerRedaction(List.of(order.id()));
                            case SHOP_REDACT -> shop.shopRedaction();
                            default -> new EventBodies(order, details.zone()).of(Notice.latest(topic, order));
                        }));
    }

    private void post(Delivery.Event event, Topic topic, Supplier<ObjectNode> body) {
        if (subscriptions.delivers(topic)) {
            outbox.add(new Delivery(topic, event, newId(), () -> JSON.writeValueAsBytes(body.get())));
        }
    }

    private Delivery.Event newEvent() {
        return new Delivery.Event(newId(), details.domain(), clock.instant(), secret);
    }

    /** Ids count up under the clock's second, so that a shop started again later repeats none. */
    private String newId() {
        return new UUID(clock.instant().getEpochSecond(), ++issued).toString();
    }
}
