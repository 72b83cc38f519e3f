package dev.bookonce.orders;

import dev.bookonce.shops.Shop;
import java.util.List;
import java.util.Optional;

/** Erases the personal data that an order's row, entries and deliveries hold. Every step can be done again. */
public record OrderErasure(OrderRepository orders, Deliveries deliveries) {

    /** The order is marked first, so that no later read brings the data back. */
    public void erase(Shop shop, String orderId) {
        var cause = new OrderUpdate.Cause("privacy", "Shopify", "Erased the personal data");
        OrderRow marked = orders.amend(
                shop,
                orderId,
                order -> Optional.of(order.booked().erased(shop.erasure()))
                        .filter(erased -> erased.erasure() != order.booked().erasure())
                        .map(erased -> OrderUpdate.of(order.with(erased), List.of(), cause)));
        orders.feeds.of(shop.domain()).erase(marked.entries(), marked.booked().erasure());
        deliveries.eraseBodies(shop.domain(), orderId, any -> true);
    }
}
