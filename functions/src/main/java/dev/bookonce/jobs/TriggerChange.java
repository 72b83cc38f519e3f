package dev.bookonce.jobs;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.shops.JobStep;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.util.Optional;

/** A new {@code invoiceOn} can make an order due that Shopify will never list again, so the uninvoiced are read afresh. */
public record TriggerChange(Table table, OrderRepository orders, Rechecks rechecks) {
    private static final int ORDERS_AT_ONCE = 100;

    public void run(JobStep step) {
        InvoiceOn trigger = step.shop().settings().trigger();
        Instant changedAt = step.shop().triggerSince();
        Optional<Read<TriggerScan>> saved =
                Optional.of(SweepRows.triggerScan(step.domain()).read(table));
        TriggerScan scan = saved.get()
                .value()
                .filter(last -> last.invoiceOn() == trigger && last.changedAt().equals(changedAt))
                .orElse(new TriggerScan(trigger, changedAt, null, false));
        while (!scan.finished() && saved.isPresent() && step.hasTime()) {
            Page<KnownOrder> page = orders.page(step.domain(), scan.after(), ORDERS_AT_ONCE);
            rechecks.read(
                    step,
                    page.items().stream()
                            .filter(order -> order.mayFallDueUnder(trigger))
                            .map(KnownOrder::id),
                    Message.Recheck.Reason.SETTINGS);
            scan = new TriggerScan(trigger, changedAt, page.next(), page.next() == null);
            saved = saved.get().save(table, scan);
        }
    }
}
