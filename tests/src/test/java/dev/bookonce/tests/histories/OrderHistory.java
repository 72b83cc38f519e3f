package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.tests.world.PracticePlatform;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/**
 * A random history of ordinary trade, which should never be held. The first step places the order, and after the last
 * nothing is pending. The same seed gives the same history, which can be played on any number of shops. Moving the
 * clock between steps is up to the caller.
 */
public record OrderHistory(String orderId, List<Step> steps) {
    private static final int MAX_MOVES = 12;
    private static final int MAX_TRIES = 120;
    static final Clock STILL = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);

    public static OrderHistory random(long seed) {
        return random(seed, MAX_MOVES);
    }

    /** @param mostMoves between placing the order and tying up its loose ends */
    public static OrderHistory random(long seed, int mostMoves) {
        var dice = new Dice(seed);
        String id = dice.orderId();
        var steps = new ArrayList<>(List.of(new RandomBasket(dice).place(id)));
        int wanted = 1 + dice.between(1, mostMoves);
        PracticeShop rehearsal = play(steps);
        for (int tries = 0; tries < MAX_TRIES && steps.size() < wanted; tries++) {
            OrderState before = rehearsal.order(id).state();
            Step step = dice.oneOf(new Moves(before, dice).ordinary());
            if (succeeds(step, rehearsal)) {
                if (isOrdinary(rehearsal.order(id).account())) {
                    steps.add(step);
                } else {
                    rehearsal = play(steps);
                }
            }
        }
        steps.addAll(new Moves(rehearsal.order(id).state(), dice).looseEnds());
        return new OrderHistory(id, List.copyOf(steps));
    }

    /** Plays every step, without moving the clock. */
    public PracticeOrder playOn(PracticeShop shop) {
        steps.forEach(step -> step.applyTo(shop));
        return shop.order(orderId);
    }

    static PracticeShop play(List<Step> steps) {
        PracticeShop shop = PracticePlatform.chosen().open("rehearsal", STILL);
        steps.forEach(step -> step.applyTo(shop));
        return shop;
    }

    /** The shop refuses what is impossible, which spares the moves from knowing its rules. */
    static boolean succeeds(Step step, PracticeShop shop) {
        try {
            step.applyTo(shop);
            return true;
        } catch (IllegalArgumentException | IllegalStateException impossible) {
            return false;
        }
    }

    /** After goodwill, taking back all the goods would credit more than was invoiced. */
    static boolean isOrdinary(Account account) {
        return account.balance().add(account.refundable()).signum() >= 0;
    }
}
