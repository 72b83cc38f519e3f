package dev.bookonce.accounting;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.payouts.PayoutRepository;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Balances and open items that are being added up to the end of a day, with the passes over the feed that remain. */
final class RunningBalances {
    private static final int PAGE = 1000;

    /** Adds what is booked on {@code days} by the entries between two feed positions. */
    record Pass(Days days, long after, long upTo) {}

    /** The state that is saved between two runs. */
    record Saved(List<AccountSums.Sum> sums, List<Outstanding> items) {
        static final Saved NOTHING = new Saved(List.of(), List.of());
    }

    final AccountSums sums;
    final OpenItems items;
    final Deque<Pass> passes;

    RunningBalances(Saved soFar, List<Pass> passes) {
        sums = new AccountSums(soFar.sums());
        items = new OpenItems(soFar.items());
        this.passes = new ArrayDeque<>(passes);
    }

    Saved saved() {
        return new Saved(sums.all(), items.all());
    }

    /**
     * Reads at least one page, and says whether all the passes are made.
     *
     * @param beside is called with each page of entries that is added, and the days of its pass
     */
    boolean advance(
            MonthIndex index,
            PayoutRepository payouts,
            BooleanSupplier hasTime,
            BiConsumer<List<ReadEntry>, Days> beside) {

        while (!passes.isEmpty()) {
            Pass pass = passes.removeFirst();
            Page<FeedEntry> page = index.page(pass.days(), pass.after(), PAGE);
            List<ReadEntry> read = page.items().stream()
                    .filter(entry -> entry.seq() <= pass.upTo())
                    .map(ReadEntry::of)
                    .toList();
            for (ReadEntry entry : read) {
                sums.add(entry, pass.days());
                items.add(entry, pass.days(), payouts);
            }
            beside.accept(read, pass.days());
            long reached = page.next() == null ? pass.upTo() : Long.parseLong(page.next());
            if (reached < pass.upTo()) {
                passes.addFirst(new Pass(pass.days(), reached, pass.upTo()));
            } else {
                items.foldPaymentsBefore(YearMonth.from(pass.days().to()).minusMonths(1));
            }
            if (!hasTime.getAsBoolean()) {
                break;
            }
        }
        return passes.isEmpty();
    }
}
