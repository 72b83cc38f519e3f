package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.Resource;
import dev.bookonce.client.ShopClient;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A practice shop that is connected to a test's stack. */
public record OpenShop(RunningStack stack, PracticeShopify shopify) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Run run(String... arguments) {
        return stack.run(Stream.concat(Stream.of(arguments), Stream.of("--shop", shopify.domain()))
                .toArray(String[]::new));
    }

    public ShopClient api() {
        return ApiClient.local(stack.app().apiUrl()).shop(shopify.domain());
    }

    public int deliver(Delivery delivery) {
        var request =
                HttpRequest.newBuilder(stack.app().webhookUrl()).POST(BodyPublishers.ofByteArray(delivery.body()));
        delivery.headers().forEach(request::header);
        return HTTP.sendAsync(request.build(), BodyHandlers.discarding()).join().statusCode();
    }

    /** Announces the order, and returns it once it has so many documents. */
    public JsonNode booked(PracticeOrder order, int documents) {
        assertThat(deliver(shopify.delivery(order, Topic.ORDERS_UPDATED))).isEqualTo(200);
        return await(
                order,
                found -> found.path("documents").size() == documents
                        && found.path("status").asString("").equals("booked"));
    }

    /** An order with a sale of 5.00 that Shopify cannot name. */
    public PracticeOrder held() {
        PracticeOrder order = shopify.place(item("MUG", 1, "25.00")).pay();
        booked(order, 1);
        deliver(shopify.delivery(order.misbehave().addUnknownSale("5.00"), Topic.ORDERS_UPDATED));
        await(order, found -> found.path("status").asString("").equals("held"));
        return order;
    }

    public JsonNode await(PracticeOrder order, Predicate<JsonNode> condition) {
        Resource resource = api().at("orders", order.id());
        RunningStack.await(
                "order " + order.id(),
                () -> resource.find(JsonNode.class).filter(condition).isPresent());
        return resource.get(JsonNode.class);
    }
}
