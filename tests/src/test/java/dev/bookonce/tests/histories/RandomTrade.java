package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.world.TestClock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/** Many orders' histories, interleaved over some weeks, with chargebacks and payouts among them. The same seed gives the same trade. */
public final class RandomTrade {
    private RandomTrade() {}

    /** @param afterEachDay is given the day's number, from 1, once its trade is done */
    public static void play(
            long seed, int orders, int days, PracticeShop shop, TestClock clock, IntConsumer afterEachDay) {
        var dice = new Dice(seed);
        var agenda = new TreeMap<Integer, List<Step>>();
        for (int order = 0; order < orders; order++) {
            int day = dice.between(1, days);
            for (Step step : OrderHistory.random(dice.seed(), 5).steps()) {
                agenda.computeIfAbsent(day, any -> new ArrayList<>()).add(step);
                day = Math.min(days, day + dice.oneOf(List.of(0, 0, 0, 1, 3, 10)));
            }
        }
        for (int day = 1; day <= days; day++) {
            Instant morning = clock.instant();
            for (Step step : agenda.getOrDefault(day, List.of())) {
                clock.advance(Duration.ofMinutes(2));
                step.applyTo(shop);
            }
            if (dice.percent(15)) {
                shop.payments()
                        .add(
                                dice.oneOf(List.of("DISPUTE_WITHDRAWAL", "SHIPPING_LABEL", "RESERVED_FUNDS")),
                                "-" + dice.amount(100, 2000));
            }
            if (dice.percent(35)) {
                shop.payments().payOutUpTo(morning.minus(Duration.ofDays(1)));
            }
            afterEachDay.accept(day);
            clock.advance(Duration.between(clock.instant(), morning.plus(Duration.ofDays(1))));
        }
    }
}
