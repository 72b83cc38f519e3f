package dev.bookonce.accounting;

import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.payouts.PayoutRepository;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A period that is being added up: the balances that run up to its end, and its own sums. */
record PeriodTally(RunningBalances running, PeriodSums period) {
    /** All that a report is made of. It is small, however many orders and open items there are. */
    record Figures(List<AccountSums.Sum> closing, ItemSums items, PeriodSums.Saved period) {}

    /** Reads at least one page, and says whether the period is added up. */
    boolean advance(MonthIndex index, PayoutRepository payouts, DailySales daily, BooleanSupplier hasTime) {
        return running.advance(index, payouts, hasTime, (page, days) -> {
            if (days.equals(period.days)) {
                period.add(page, daily);
            }
        });
    }

    Figures figures() {
        ItemSums items = running.passes.isEmpty() ? ItemSums.of(running.items.asOf(period.days.to())) : ItemSums.NONE;
        return new Figures(running.sums.all(), items, period.saved());
    }
}
