package dev.bookonce.tests.platforms;

import dev.bookonce.tests.world.PracticePlatform;
import java.util.List;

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
}
