package dev.bookonce.tests.simulator;

import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.world.PracticePlatform;
import java.util.EnumMap;
import java.util.Map;

/** Decides, from the seed, which faults a history has and when each strikes. */
final class Fate {
    private final Dice dice;
    private final Map<Fault, Integer> perMille = new EnumMap<>(Fault.class);
    private final Map<Fault, Long> struck = new EnumMap<>(Fault.class);
    private SharedCommits shared = SharedCommits.NONE;

    Fate(Dice dice, PracticePlatform platform) {
        this.dice = dice;
        for (Fault fault : Fault.on(platform)) {
            if (dice.percent(50)) {
                perMille.put(fault, dice.between(fault.mostPerMille / 4, fault.mostPerMille));
            }
        }
    }

    synchronized boolean strikes(Fault fault) {
        Integer chance = perMille.get(fault);
        boolean strikes = chance != null && dice.between(1, 1000) <= chance;
        if (strikes) {
            struck.merge(fault, 1L, Long::sum);
        }
        return strikes;
    }

    synchronized boolean isActive(Fault fault) {
        return perMille.containsKey(fault);
    }

    synchronized void relent() {
        perMille.clear();
    }

    synchronized Map<Fault, Long> struck() {
        return new EnumMap<>(struck);
    }

    /** They count only while there are faults. */
    synchronized void saw(SharedCommits more) {
        shared = perMille.isEmpty() ? shared : shared.plus(more);
    }

    synchronized SharedCommits shared() {
        return shared;
    }
}
