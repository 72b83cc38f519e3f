package dev.bookonce.tests.platforms;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.tests.world.PracticePlatform;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrestaShopContractTest extends PlatformContract {
    private static final String NO_WEBHOOKS = "PrestaShop sends no webhooks.";

    @Override
    PracticePlatform platform() {
        return PracticePlatform.PRESTASHOP;
    }

    @Override
    List<Skip> skips() {
        return List.of(
                new Skip("repeatedAndShuffledWebhooksGiveTheSameBooks", NO_WEBHOOKS),
                new Skip("aWebhookWithAWrongSignatureIsRefused", NO_WEBHOOKS),
                new Skip("aDeletedOrderKeepsItsDocumentsAndReleasesItsStockAtItsWebhook", NO_WEBHOOKS));
    }

    @Test
    void aSplitCartIsBookedThoughOneOfItsOrdersHasASlip() {
        TwoShops shops = newShops().connect();
        List<PracticeOrder> cart = ((PracticePrestaShop) shops.north.shop)
                .placeSplit(
                        Basket.basket(item("MUG", 2, "10.00")).paid(),
                        Basket.basket(item("SOFA", 1, "300.00")).paid());
        cart.get(0).refund("MUG", 1);

        shops.catchUp();

        assertThat(shops.north.books.payments())
                .containsExactlyInAnyOrder("payment 20.00", "payment 300.00", "refund 10.00");
    }
}
