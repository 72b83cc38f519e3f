package dev.bookonce.tests.platforms;

import dev.bookonce.tests.world.PracticePlatform;

class ShopifyContractTest extends PlatformContract {
    @Override
    PracticePlatform platform() {
        return PracticePlatform.SHOPIFY;
    }
}
