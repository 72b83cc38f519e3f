package dev.bookonce.tests.histories;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.practice.state.OrderState;

/** A random life of an order in PrestaShop. The same seed gives the same life. */
public final class PrestaShopHistory {
    private PrestaShopHistory() {}

    /** @param mostMoves after placing the order */
    public static OrderHistory random(long seed, String orderId, int mostMoves) {
        var dice = new Dice(seed);
        var baskets = new RandomBasket(dice);
        Step placing = dice.percent(20) ? baskets.placeSplit(orderId, siblingOf(orderId)) : baskets.place(orderId);
        var rehearsal = new Rehearsal<PracticePrestaShop>(
                () -> new PracticePrestaShop(OrderHistory.STILL),
                (shop, steps) -> new PrestaShopMoves(shop.order(orderId).state(), steps, dice),
                shop -> isPossible(shop.order(orderId).state()));
        return new OrderHistory(orderId, rehearsal.after(placing, mostMoves, dice));
    }

    static String siblingOf(String orderId) {
        return orderId + "2";
    }

    /** An order keeps some of its goods. */
    private static boolean isPossible(OrderState order) {
        return OrderHistory.isOrdinary(order.account())
                && StoredItem.allOf(order).stream()
                        .anyMatch(item -> item.line().product().needsShipping());
    }
}
