package dev.bookonce.tests.cli;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.client.ApiClient;
import dev.bookonce.client.ShopClient;
import dev.bookonce.contract.api.CheckReport;
import dev.bookonce.contract.api.SavedShop;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.GivenSettings;
import dev.bookonce.contract.settings.SettingsPatch;
import dev.bookonce.local.stack.LocalApp;
import dev.bookonce.local.stack.LocalOptions;
import dev.bookonce.local.stack.Practice;
import dev.bookonce.practice.ShopServer;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.shops.Stranding;
import dev.bookonce.tests.relay.Erp;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Starting a local stack again, with another file or none. */
@Tag("slow")
class ListedShopsTest {
    @TempDir
    Path data;

    @Test
    void aStartDropsNoSettingAndStrandsNoDestinationUnasked() throws IOException {
        var shop = new PracticeShopify(Clock.systemUTC());
        shop.place(item("MUG", 1, "25.00")).pay();
        try (var server = ShopServer.start(shop, 0);
                Stub refusing = Stub.answering(new Stub.Answer(422, ""))) {
            ObjectNode file = Json.object(Practice.settings(shop, server.url()));
            ObjectNode shorter = file.deepCopy();
            Erp.addTo(file, "erp", refusing.url().toString());
            try (LocalApp app = LocalApp.startListing(options(Stranding.REFUSED), List.of(GivenSettings.read(file)))) {
                RunningStack.await("the invoice", () -> client(app).status().head() > 0);
            }

            assertThatThrownBy(() ->
                            LocalApp.startListing(options(Stranding.FORCED), List.of(GivenSettings.read(shorter))))
                    .hasMessageContaining("would drop destinations.erp");
            assertThatThrownBy(() -> LocalApp.startListing(options(Stranding.REFUSED), List.of()))
                    .hasMessageContainingAll("no longer listed", "erp lacks entries 1", "--force");
            try (LocalApp app = LocalApp.startListing(options(Stranding.FORCED), List.of())) {
                assertThat(app.notes()).singleElement().asString().contains("was removed", "erp lacks entries 1");
            }
        }
    }

    @Test
    void aStartThatIsRefusedOverOneShopSavesNoOther() throws IOException {
        var shop = new PracticeShopify(Clock.systemUTC());
        try (var server = ShopServer.start(shop, 0)) {
            ObjectNode first = Json.object(Practice.settings(shop, server.url()));
            ObjectNode second =
                    first.deepCopy().put("domain", "second.myshopify.com").put("eraseBuyer", true);
            startAndStop(first, second);

            assertThatThrownBy(() -> startAndStop(
                            first.deepCopy().put("eraseBuyer", true),
                            second.deepCopy().without("eraseBuyer")))
                    .hasMessageContainingAll("second.myshopify.com", "would drop eraseBuyer");
            assertThatNoException().isThrownBy(() -> startAndStop(first.without("eraseBuyer"), second));
        }
    }

    @Test
    void thePracticeShopKeepsWhatAPersonHasSet() {
        try (LocalApp app = LocalApp.startWithPracticeShop(options(Stranding.REFUSED))) {
            client(app).at("settings").patch(new SettingsPatch(Json.object().put("eraseBuyer", true)), SavedShop.class);
        }

        try (LocalApp app = LocalApp.startWithPracticeShop(options(Stranding.REFUSED))) {
            assertThat(client(app)
                            .at("settings")
                            .get(JsonNode.class)
                            .path("eraseBuyer")
                            .asBoolean())
                    .isTrue();
            assertThat(client(app)
                            .at("check")
                            .get(CheckReport.class)
                            .checks()
                            .get(0)
                            .ok())
                    .isTrue();
        }
    }

    private void startAndStop(JsonNode... shops) {
        LocalApp.startListing(
                        options(Stranding.REFUSED),
                        Stream.of(shops).map(GivenSettings::read).toList())
                .close();
    }

    private LocalOptions options(Stranding stranding) {
        return new LocalOptions(0, 0, data, Duration.ofSeconds(1), null, stranding);
    }

    private static ShopClient client(LocalApp app) {
        return ApiClient.local(app.apiUrl()).shop(PracticeShopify.DOMAIN);
    }
}
