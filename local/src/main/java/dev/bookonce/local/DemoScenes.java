package dev.bookonce.local;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The four ways that the demo's webhooks go wrong. */
final class DemoScenes {
    private static final int STORM_COPIES = 3;
    private static final long STORM_SEED = 7;

    record Scene(String title, List<PracticeOrder> orders) {}

    private final PracticeShopify shop;
    private final LocalClient client;
    private final URI webhookUrl;
    private final AtomicInteger deliveries = new AtomicInteger();

    DemoScenes(PracticeShopify shop, LocalClient client, URI webhookUrl) {
        this.shop = shop;
        this.client = client;
        this.webhookUrl = webhookUrl;
    }

    List<Scene> play() throws IOException {
        return List.of(incident(), storm(), refundByThreeRoutes(), allLost());
    }

    int deliveries() {
        return deliveries.get();
    }

    private Scene incident() throws IOException {
        PracticeOrder order = shop.place(item("MUG", 2, "25.00")).pay();
        shop.webhooks().drain();
        Delivery paid = shop.delivery(order, Topic.ORDERS_PAID);
        try (var socket = new Socket(webhookUrl.getHost(), webhookUrl.getPort())) {
            // The reply is never read. To the sender, that is the same as a time-out.
            socket.getOutputStream().write(head(paid).getBytes(UTF_8));
            socket.getOutputStream().write(paid.body());
            deliveries.incrementAndGet();
            awaitDocuments(order, 1);
        }
        deliver(paid);
        deliver(paid);
        return new Scene("The work is done, the reply times out, and Shopify sends it again, twice", List.of(order));
    }

    private Scene storm() {
        List<PracticeOrder> orders = List.of(
                shop.place(basket(item("TEA", 3, "8.00"), shipping("4.90"))
                                .taxed("VAT", "0.19")
                                .taxesIncluded())
                        .pay()
                        .fulfil(),
                shop.place(item("POT", 1, "60.00"), item("TEA", 2, "8.00"))
                        .pay()
                        .edit(edit -> edit.remove("TEA", 1))
                        .payOut(),
                shop.place(item("MUG", 4, "25.00")).pay().cancel());
        List<Delivery> once = shop.webhooks().drain();
        var storm = new ArrayList<Delivery>();
        Collections.nCopies(STORM_COPIES, once).forEach(storm::addAll);
        Collections.shuffle(storm, new Random(STORM_SEED));
        storm.parallelStream().forEach(this::deliver);
        return new Scene(
                "A storm: every webhook of three orders, " + STORM_COPIES + " times over and shuffled", orders);
    }

    private Scene refundByThreeRoutes() {
        PracticeOrder order = shop.place(item("POT", 2, "60.00")).pay();
        deliver(shop.delivery(order, Topic.ORDERS_PAID));
        awaitDocuments(order, 1);
        order.refund("POT", 1);
        Stream.of(Topic.REFUNDS_CREATE, Topic.ORDERS_UPDATED, Topic.ORDER_TRANSACTIONS_CREATE)
                .map(topic -> shop.delivery(order, topic))
                .forEach(this::deliver);
        return new Scene("One refund arrives by three routes", List.of(order));
    }

    private Scene allLost() {
        return new Scene(
                "Every webhook of an order is lost",
                List.of(shop.place(item("TEA", 5, "8.00")).pay().refund("TEA", 1)));
    }

    private void deliver(Delivery delivery) {
        client.deliver(delivery.headers(), delivery.body());
        deliveries.incrementAndGet();
    }

    private void awaitDocuments(PracticeOrder order, int count) {
        client.await(
                Duration.ofSeconds(30),
                () -> client.order(order.id())
                        .filter(found -> found.documents().size() >= count)
                        .isPresent());
    }

    private String head(Delivery delivery) {
        var head = new StringBuilder(
                "POST " + webhookUrl.getPath() + " HTTP/1.1\r\nHost: " + webhookUrl.getAuthority() + "\r\n");
        delivery.headers()
                .forEach((name, value) ->
                        head.append(name).append(": ").append(value).append("\r\n"));
        return head + "Content-Length: " + delivery.body().length + "\r\n\r\n";
    }
}
