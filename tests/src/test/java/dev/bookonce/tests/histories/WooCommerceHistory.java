package dev.bookonce.tests.histories;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.practice.woocommerce.orders.Status;
import dev.bookonce.practice.woocommerce.orders.StoredOrder;
import java.util.ArrayList;
import java.util.List;

/** A random life of an order in WooCommerce, after which nothing is pending. The same seed gives the same life. */
public final class WooCommerceHistory {
    private static final int MOST_TRIES = 60;

    private WooCommerceHistory() {}

    /** @param mostMoves after placing the order; a move may take several steps */
    public static OrderHistory random(long seed, String orderId, int mostMoves) {
        var dice = new Dice(seed);
        var steps = new ArrayList<>(List.of(new RandomBasket(dice).place(orderId)));
        PracticeWooCommerce rehearsal = play(steps);
        int wanted = dice.between(1, mostMoves);
        for (int tries = 0, moves = 0; tries < MOST_TRIES && moves < wanted; tries++) {
            PracticeWooCommerce shop = rehearsal;
            List<Step> move =
                    dice.oneOf(new WooCommerceMoves(shop.order(orderId).state(), steps, dice).possible());
            if (move.stream()
                    .allMatch(step ->
                            OrderHistory.succeeds(step, shop) && isPossible(shop.stored(shop.order(orderId))))) {
                steps.addAll(move);
                moves++;
            } else {
                rehearsal = play(steps);
            }
        }
        if (dice.percent(12)) {
            steps.add(dice.oneOf(new WooCommerceMoves(rehearsal.order(orderId).state(), steps, dice).endings()));
        }
        return new OrderHistory(orderId, List.copyOf(steps));
    }

    /** WooCommerce refunds no more than the total as it now stands, and takes a refund of all that for the order's end. */
    private static boolean isPossible(StoredOrder order) {
        Account account = order.truth().account();
        boolean allTakenBack =
                account.owed().signum() == 0 && order.truth().currentTotal().signum() == 0;
        return OrderHistory.isOrdinary(account)
                && (allTakenBack || order.status() != Status.REFUNDED)
                && !order.items().isEmpty()
                && order.refundable().signum() >= (allTakenBack ? 0 : 1);
    }

    private static PracticeWooCommerce play(List<Step> steps) {
        var shop = new PracticeWooCommerce(OrderHistory.STILL);
        steps.forEach(step -> step.applyTo(shop));
        return shop;
    }
}
