package dev.bookonce.accounting;

import dev.bookonce.contract.api.DaySales;
import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.Days;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the entries of one period come to, apart from the balances that it began with. */
final class PeriodSums {
    record Saved(MonthEnd.Saved documents, PeriodBalances.Saved balances, List<DaySales> sales) {
        static final Saved NOTHING = new Saved(MonthEnd.Saved.NOTHING, PeriodBalances.Saved.NOTHING, List.of());
    }

    final Days days;
    final MonthEnd documents;
    final PeriodBalances balances;
    private final Map<String, DaySales> sales = new TreeMap<>();

    PeriodSums(Days days, Saved soFar) {
        this.days = days;
        documents = new MonthEnd(soFar.documents());
        balances = new PeriodBalances(days, soFar.balances());
        soFar.sales().forEach(this::add);
    }

    void add(List<ReadEntry> page, DailySales daily) {
        Set<Long> corrections =
                daily.corrections(page.stream().map(ReadEntry::entry).toList());
        for (ReadEntry read : page) {
            Optional.ofNullable(read.document()).ifPresent(documents::add);
            Optional.ofNullable(read.payment()).ifPresent(documents::add);
            balances.add(read);
            if (!corrections.contains(read.entry().seq())) {
                DailySales.shares(read.postings(), days).forEach(this::add);
            }
        }
    }

    Saved saved() {
        return new Saved(documents.saved(), balances.saved(), List.copyOf(sales.values()));
    }

    private void add(DaySales share) {
        sales.merge(share.date() + share.currency(), share, DaySales::plus);
    }
}
