package dev.bookonce.jobs;

import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.table.Table;

/** Passes once over a shop's orders, to let those of format 1 be found by day and by PO number. */
public record OrderIndexing(Table table, OrderRepository orders) {
    private static final int ORDERS_AT_ONCE = 50;

    public ShopAnswer<?> run(JobStep step) {
        var scan = new Scan<>(table, JobRows.indexing(step.domain()));
        JobRows.Indexing from = scan.place().orElse(new JobRows.Indexing(null, false));
        return from.finished()
                ? ShopAnswer.DONE
                : scan.run(from, step::hasTime, at -> {
                    String next = orders.addPointers(step.domain(), at.after(), ORDERS_AT_ONCE);
                    return ShopAnswer.of(Scan.Step.to(new JobRows.Indexing(next, next == null), next == null));
                });
    }
}
