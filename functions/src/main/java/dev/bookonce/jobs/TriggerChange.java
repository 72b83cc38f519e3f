package dev.bookonce.jobs;

import dev.bookonce.contract.api.Page;
import dev.bookonce.jobs.JobRows.TriggerScan;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.table.Table;
import java.util.stream.Stream;

/** Reads the uninvoiced orders again after {@code invoiceOn} has changed. They may be due now, and no listing would show that. */
public record TriggerChange(Table table, OrderRepository orders, OrderReads reads) {
    private static final int ORDERS_AT_ONCE = 100;

    public ShopAnswer<?> run(JobStep step) {
        var fresh =
                new TriggerScan(step.shop().settings().trigger(), step.shop().triggerSince(), null, false);
        var scan = new Scan<>(table, JobRows.triggerScan(step.domain()));
        TriggerScan from = scan.place()
                .filter(last -> last.invoiceOn() == fresh.invoiceOn()
                        && last.changedAt().equals(fresh.changedAt()))
                .orElse(fresh);
        return from.finished()
                ? ShopAnswer.DONE
                : scan.run(from, step::hasTime, at -> {
                    Page<KnownOrder> page = orders.page(step.domain(), at.after(), ORDERS_AT_ONCE);
                    var next = new TriggerScan(at.invoiceOn(), at.changedAt(), page.next(), page.next() == null);
                    Stream<String> uninvoiced = page.items().stream()
                            .filter(order -> order.mayFallDueUnder(at.invoiceOn()))
                            .map(KnownOrder::id);
                    return reads.read(step, uninvoiced, Message.Recheck.Reason.SETTINGS)
                            .map(done -> Scan.Step.to(next, next.finished()));
                });
    }
}
