package dev.bookonce.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.platforms.woocommerce.Likeness;
import dev.bookonce.tests.platforms.woocommerce.RealApi;
import dev.bookonce.tests.platforms.woocommerce.RealWooCommerce;
import dev.bookonce.tests.platforms.woocommerce.WebhookListener;
import dev.bookonce.tests.world.TestClock;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** The contract, with a real WooCommerce as the north shop. It deletes that shop's orders: see CONTRIBUTING.md. */
@Tag("woocommerce")
class RealWooCommerceContractTest extends WooCommerceContractTest {
    private static final String TOO_SLOW =
            "It would place a page of real orders anew for each call. One page is swept and back-filled here.";

    private static RealApi api;
    private static WebhookListener listener;

    @BeforeAll
    static void start() throws IOException {
        api = RealApi.fromEnvironment();
        listener = new WebhookListener();
    }

    @AfterAll
    static void stop() {
        if (listener != null) {
            listener.close();
        }
    }

    @Override
    PracticeShop openNorth(TestClock clock) {
        return new RealWooCommerce("north.example", clock, api, listener);
    }

    @Override
    List<Skip> skips() {
        return List.of(
                new Skip("aSweepOfSeveralPagesThatIsKilledAtAnyCallMissesNoOrder", TOO_SLOW),
                new Skip("aBackfillOfSeveralPagesThatIsKilledAtAnyCallMissesNoOrder", TOO_SLOW));
    }

    @Test
    void aSweepOfSeveralPagesMissesNoOrder() {
        newShops().connect().sellMoreThanAPage().loseWebhooks().catchUp().assertBooksAreRight();
    }

    @Test
    void aBackfillOfSeveralPagesMissesNoOrder() {
        TwoShops shops = newShops().sellMoreThanAPage().connectLate().askForBackfills();

        shops.finishBackfills();

        shops.assertBooksAreRight();
    }

    @Test
    void thePracticeShopAnswersAsTheRealOneDoes(@TempDir Path directory) {
        var world = new World(directory);
        var real = new LivedInShop(world, platform(), openNorth(world.ports().clock()), "25.00");
        var practice = new LivedInShop(
                world, platform(), platform().open("south", world.ports().clock()), "25.00");

        for (Consumer<LivedInShop> trade :
                List.<Consumer<LivedInShop>>of(LivedInShop::placeOrders, LivedInShop::changeOrders)) {
            List.of(real, practice).forEach(trade);

            assertThat(Likeness.differences(ordersAndRefunds(practice), ordersAndRefunds(real)))
                    .isEmpty();
        }
    }

    private static JsonNode ordersAndRefunds(LivedInShop shop) {
        JsonNode settings = shop.shop.settings();
        var key = Map.of(
                "Authorization",
                RealApi.basic(
                        settings.path("consumerKey").asString(),
                        settings.path("consumerSecret").asString()));
        ArrayNode replies = Json.MAPPER.createArrayNode();
        for (PracticeOrder order : shop.orders()) {
            for (String route : List.of("/wc/v3/orders/" + order.id(), "/wc/v3/orders/" + order.id() + "/refunds")) {
                replies.add(Json.MAPPER.readTree(shop.shop
                        .handle("GET", "/index.php/wp-json" + route + "?dp=6&rest_route=" + route, key, new byte[0])
                        .body()));
            }
        }
        return replies;
    }
}
