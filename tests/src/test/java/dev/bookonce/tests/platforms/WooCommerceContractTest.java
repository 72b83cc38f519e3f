package dev.bookonce.tests.platforms;

import dev.bookonce.tests.world.PracticePlatform;

class WooCommerceContractTest extends PlatformContract {
    @Override
    PracticePlatform platform() {
        return PracticePlatform.WOOCOMMERCE;
    }
}
