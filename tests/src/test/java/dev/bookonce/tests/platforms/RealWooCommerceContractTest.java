package dev.bookonce.tests.platforms;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.platforms.woocommerce.RealApi;
import dev.bookonce.tests.platforms.woocommerce.RealWooCommerce;
import dev.bookonce.tests.platforms.woocommerce.WebhookListener;
import dev.bookonce.tests.world.TestClock;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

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
}
