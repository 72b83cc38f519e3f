package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SubscriptionsTest extends OnShopify {
    @Test
    void addingAShopSubscribesItAndRaisesNoAlarm() {
        var settings = Map.of("domain", "acme", "webhookSecrets", List.of("s"), "accessToken", shop.accessToken());

        JsonNode saved = books.call("PUT", "", Json.write(settings)).ok();

        assertThat(saved.path("subscriptions").asString()).isEqualTo("All are in place.");
        assertThat(shop.webhooks().subscriptions().list())
                .hasSize(19)
                .allMatch(subscription ->
                        subscription.uri().equals(world.ports().webhookUrl().toString()));
        world.sweep();
        assertThat(world.metric(Metric.SUBSCRIPTIONS_LOST)).isZero();
        assertThat(failedChecks()).isEmpty();
    }

    @Test
    @DisplayName(
            "A deleted subscription raises the alarm and comes back, and the orders that it missed are booked once")
    void aDeletedSubscriptionComesBack() {
        world.sweep();
        shop.webhooks().subscriptions().removeAll();
        IntStream.range(0, 3).forEach(i -> shop.place(item("MUG", 1, "10.00")).pay());
        assertThat(shop.webhooks().drain()).isEmpty();
        assertThat(failedChecks()).containsExactly("subscriptions");

        world.sweep();
        world.sweep();
        shop.place(item("MUG", 1, "40.00")).pay();
        sync();

        assertThat(world.metric(Metric.SUBSCRIPTIONS_LOST)).isEqualTo(19);
        assertThat(books.documents())
                .containsExactly("INV-000001 10.00", "INV-000002 10.00", "INV-000003 10.00", "INV-000004 40.00");
    }

    @Test
    void anAppThatDeclaresItsOwnSubscriptionsIsLeftAlone() {
        configure(settings -> settings.put("manageSubscriptions", false));

        world.sweep();

        assertThat(shop.webhooks().subscriptions().list()).isEmpty();
        assertThat(failedChecks()).isEmpty();
    }

    @Test
    void aSubscriptionThatShopifyRefusesIsReportedAndStopsNoSweep() {
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> request.body().contains("webhookSubscriptionCreate")
                                ? new Http.Reply(200, Map.of(), """
                        {"data": {"webhookSubscriptionCreate": {"userErrors": [{"message": "Address is invalid"}]}}}""")
                                : Network.to(shop).send(request));
        shop.place(item("MUG", 1, "10.00")).pay();

        world.sweep();

        assertThat(books.get("").at("/connection/problem").asString()).contains("Address is invalid");
        assertThat(world.metric(Metric.SUBSCRIPTIONS_LOST)).isPositive();
        assertThat(books.documents()).hasSize(1);
    }

    @Test
    void aMissingScopeIsNamedAndRaisesTheAlarm() {
        world.sweep();
        shop.access().withdrawScope("read_returns");

        world.sweep();

        assertThat(books.get("").at("/connection/problem").asString()).contains("read_returns");
        assertThat(world.metric(Metric.DEAD_TOKENS)).isPositive();
        assertThat(failedChecks()).containsExactly("scopes");
    }

    private List<String> failedChecks() {
        return books.get("/check")
                .path("checks")
                .valueStream()
                .filter(check -> !check.path("ok").asBoolean())
                .map(check -> check.path("name").asString())
                .toList();
    }
}
