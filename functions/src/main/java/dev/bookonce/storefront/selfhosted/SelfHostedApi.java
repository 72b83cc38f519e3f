package dev.bookonce.storefront.selfhosted;

import dev.bookonce.storefront.PayoutSource;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;

/** What is the same for every shop on a server of its own. */
public interface SelfHostedApi extends ShopApi {
    JsonCalls shop();

    @Override
    default int pageSize() {
        return shop().pageSize();
    }

    @Override
    default ShopAnswer<?> awaitRoom(int orders) {
        return shop().awaitRoom();
    }

    @Override
    default PayoutSource payouts() {
        return PayoutSource.NONE;
    }
}
