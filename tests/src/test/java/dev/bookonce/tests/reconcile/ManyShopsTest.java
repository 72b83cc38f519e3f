package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.runtime.Http;
import dev.bookonce.runtime.Metric;
import dev.bookonce.shops.Shops;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManyShopsTest extends OnShopify {
    @Test
    void aThousandShopsGetAJobEachInAGroupOfItsOwn() {
        Shops shops = new Features(world.ports()).shops();
        for (int i = 1; i < 1000; i++) {
            shops.save(SettingsReader.read(
                    Json.object(Map.of("domain", "shop-" + i, "webhookSecrets", List.of("s"), "accessToken", "t"))));
        }
        int reads = world.ports().table().reads();

        world.lambdas().reconcile(Map.of("time", world.ports().now()));

        assertThat(world.ports().table().reads() - reads).isLessThanOrEqualTo(3);
        assertThat(world.ports().jobs().receive(2000).getRecords())
                .map(job -> job.getAttributes().get("MessageGroupId"))
                .hasSize(1000)
                .doesNotHaveDuplicates();

        // Nothing answers for the other 999.
        shop.place(item("MUG", 1, "10.00")).pay();
        world.runJobs();
        world.process();
        assertThat(books.documents()).containsExactly("INV-000001 10.00");
        assertThat(world.metric(Metric.RECONCILE_RUNS)).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 402, 503})
    @DisplayName("A shop that fails for a day is booked afterwards, slows no other and leaves no dead letter")
    void aShopThatFailsForADayIsBookedAfterwards(int status) {
        PracticeShopify other = world.newShopify("other.myshopify.com");
        ShopBooks otherBooks = world.connect(other, settings -> {});
        shop.api().failWith(status);
        for (int hour = 1; hour <= 24; hour++) {
            shop.place(item("MUG", 1, "10.00")).pay();
            other.place(item("MUG", 1, "10.00")).pay();
            Instant before = world.ports().now();
            world.post(shop.webhooks().drain());
            world.deliver(other.webhooks().drain());
            assertThat(otherBooks.documents()).hasSize(hour);
            world.sweep();
            assertThat(world.ports().now())
                    .as("no one slept")
                    .isEqualTo(before.plus(world.ports().sweepEvery()));
            world.pass(Duration.ofMinutes(55));
        }
        assertThat(books.get("").path("waiting").asInt()).isEqualTo(24);
        assertThat(world.metric(Metric.DEAD_TOKENS)).isEqualTo(status == 401 ? 24 : 0);

        shop.api().recover();
        world.sweep();

        assertThat(books.documents()).hasSize(24);
        assertThat(books.get("").at("/connection/state").asString()).isEqualTo("connected");
        assertThat(world.ports().deadLetters().count()).isZero();
        assertThat(world.metric(Metric.AUDIT_FINDINGS)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"accessToken", "client credentials"})
    void aShopThatHangsCostsAWorkerOneTimeOutAndNotOneForEachOrder(String credentials) {
        if (!credentials.equals("accessToken")) {
            configure(settings ->
                    settings.putNull("accessToken").put("clientId", "id").put("clientSecret", "secret"));
        }
        world.ports().http().serve(shop.domain(), request -> {
            world.pass(Http.TIMEOUT);
            return new Http.NoReply("timed out");
        });
        IntStream.range(0, 30).forEach(i -> shop.place(item("MUG", 1, "10.00")));
        Instant start = world.ports().now();

        sync();
        assertThat(Duration.between(start, world.ports().now())).isEqualTo(Http.TIMEOUT);

        world.lambdas().reconcile(Map.of("time", world.ports().now()));
        world.runJobs();
        assertThat(Duration.between(start, world.ports().now())).isEqualTo(Http.TIMEOUT.multipliedBy(2));
        assertThat(books.get("").path("waiting").asInt()).isEqualTo(30);
    }

    @Test
    void aRemovedShopGetsNoJobAndTheHeartbeatGoesOn() {
        books.call("DELETE", "", "").ok();

        world.sweep();

        assertThat(shop.api().calls()).isEmpty();
        assertThat(world.metric(Metric.RECONCILE_RUNS)).isEqualTo(1);
    }
}
