package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeShop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Invents an order's life by trying moves on a shop of its own.
 *
 * @param moves is given the shop and the steps so far
 * @param isPossible whether the platform could have the order as it now stands
 */
record Rehearsal<S extends PracticeShop>(
        Supplier<S> shops, BiFunction<S, List<Step>, OverwritingMoves<S>> moves, Predicate<S> isPossible) {
    private static final int MOST_TRIES = 60;

    /** @param mostMoves after placing the order; a move may take several steps */
    List<Step> after(Step placing, int mostMoves, Dice dice) {
        var steps = new ArrayList<>(List.of(placing));
        S rehearsal = play(steps);
        int wanted = dice.between(1, mostMoves);
        for (int tries = 0, made = 0; tries < MOST_TRIES && made < wanted; tries++) {
            S shop = rehearsal;
            List<Step> move = dice.oneOf(moves.apply(shop, steps).possible());
            if (move.stream().allMatch(step -> OrderHistory.succeeds(step, shop) && isPossible.test(shop))) {
                steps.addAll(move);
                made++;
            } else {
                rehearsal = play(steps);
            }
        }
        if (dice.percent(12)) {
            steps.add(dice.oneOf(moves.apply(rehearsal, steps).endings()));
        }
        return List.copyOf(steps);
    }

    private S play(List<Step> steps) {
        S shop = shops.get();
        steps.forEach(step -> step.applyTo(shop));
        return shop;
    }
}
