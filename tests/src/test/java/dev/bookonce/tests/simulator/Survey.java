package dev.bookonce.tests.simulator;

import dev.bookonce.tests.world.PracticePlatform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Many histories, run on every core. */
final class Survey {
    private final List<Verdict> failures = new ArrayList<>();
    private final Map<Fault, Long> faults = new EnumMap<>(Fault.class);
    private final AtomicLong next;
    private long entries;
    private SharedCommits shared = SharedCommits.NONE;

    private Survey(long from) {
        next = new AtomicLong(from);
    }

    /** @param progress is given each verdict, one at a time */
    static Survey of(PracticePlatform platform, long from, long seeds, Set<Guard> removed, Consumer<Verdict> progress) {
        var survey = new Survey(from);
        Runnable share = () -> {
            for (long seed = survey.next.getAndIncrement(); seed < from + seeds; seed = survey.next.getAndIncrement()) {
                survey.add(Simulation.of(seed, platform, removed).run(), progress);
            }
        };
        // A history leaves its core idle at each handover between threads, so there are two to a core.
        Stream.generate(() -> CompletableFuture.runAsync(share, Agenda.THREADS))
                .limit(2L * Runtime.getRuntime().availableProcessors())
                .toList()
                .forEach(CompletableFuture::join);
        return survey;
    }

    synchronized List<Verdict> failures() {
        return failures.stream().sorted(Comparator.comparingLong(Verdict::seed)).toList();
    }

    synchronized Map<Fault, Long> faults() {
        return new EnumMap<>(faults);
    }

    synchronized long entries() {
        return entries;
    }

    synchronized SharedCommits shared() {
        return shared;
    }

    private synchronized void add(Verdict verdict, Consumer<Verdict> progress) {
        if (verdict.failed()) {
            failures.add(verdict);
        }
        verdict.faults().forEach((fault, times) -> faults.merge(fault, times, Long::sum));
        entries += verdict.entries();
        shared = shared.plus(verdict.shared());
        progress.accept(verdict);
    }
}
