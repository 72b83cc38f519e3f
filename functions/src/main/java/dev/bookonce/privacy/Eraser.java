package dev.bookonce.privacy;

import dev.bookonce.api.SavedReplies;
import dev.bookonce.orders.OrderErasure;
import dev.bookonce.relay.PushLog;
import dev.bookonce.shops.Shop;

/** Erases one order's personal data from every feature that holds any. Numbers and amounts always stay. */
public record Eraser(OrderErasure orders, PushLog pushes, SavedReplies replies) {

    public void erase(Shop shop, String orderId) {
        orders.erase(shop, orderId);
        pushes.eraseReplies(shop.domain(), orderId);
        replies.erase(shop.domain(), orderId);
    }
}
