package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.StoredRows;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.ObjectNode;

@Tag("slow")
class LocalRelayTest {
    @Test
    void onTheLocalStackAnOrderWithNoWebhookReachesOneDestinationWhileAnotherHangs(@TempDir Path data)
            throws IOException {
        var shop = new PracticeShopify(Clock.systemUTC());
        try (var admin = ShopServer.start(shop, 0);
                var dead = new Wire(Wire.SILENT);
                var live = new Wire(Wire.replying("200 OK", ""))) {
            ObjectNode settings = Json.object(Map.of(
                    "domain", shop.domain(),
                    "webhookSecrets", List.of(shop.webhookSecret()),
                    "accessToken", shop.accessToken(),
                    "adminUrl", admin.url()));
            Erp.addTo(settings, "dead", dead.url());
            Erp.addTo(settings, "live", live.url());
            try (var app = LocalApp.start(
                    new LocalOptions(0, 0, data, Duration.ofSeconds(1), null),
                    List.of(SettingsReader.read(settings)))) {
                shop.place(item("MUG", 1, "10.00")).pay();

                await().atMost(Duration.ofMinutes(1))
                        .until(() ->
                                live.requests().size() == 3 && dead.requests().size() == 1);

                ObjectNode hanging = new StoredRows(shop.domain())
                        .destination("dead")
                        .value(app.ports().table())
                        .orElseThrow();
                assertThat(hanging.path("sending").asBoolean()).isTrue();
                assertThat(hanging.hasNonNull("trouble"))
                        .as("its first call has not ended")
                        .isFalse();
                assertThat(live.requests())
                        .map(request ->
                                Json.MAPPER.readTree(request.body()).path("seq").asInt())
                        .containsExactly(1, 2, 3);
            }
        }
    }
}
