package dev.bookonce.sweep;
import dev.bookonce.shops.JobStep;

import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.queue.Message;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.shops.Terms;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Read;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A new {@code invoiceOn} can make an order due that Shopify will never list again, so the uninvoiced are read afresh. */
final class TriggerChange {
    private static final int ORDERS_AT_ONCE = 100;

    private TriggerChange() {}

    static void recheckUninvoiced(JobStep turn) {
        InvoiceOn trigger = turn.shop().settings().invoiceOn();
        Instant changedAt = lastChange(turn.shop().history());
        Optional<Read<TriggerScan>> saved =
                Optional.of(turn.rows().triggerScan().read(turn.table()));
        TriggerScan scan = saved.get()
                .value()
                .filter(last -> last.invoiceOn() == trigger && last.changedAt().equals(changedAt))
                .orElse(new TriggerScan(trigger, changedAt, null, false));
        while (!scan.finished() && saved.isPresent() && turn.hasTime()) {
            Page<OrderRow> page = turn.rows().orders().page(turn.table(), scan.after(), ORDERS_AT_ONCE);
            turn.recheck(page.items().stream()
                    .filter(order -> order.mayFallDueUnder(trigger))
                    .map(order -> new Message.Recheck(
                            turn.shop().domain(),
                            order.id(),
                            Message.Recheck.Reason.SETTINGS,
                            turn.scheduledAt(),
                            null))
                    .toList());
            scan = new TriggerScan(trigger, changedAt, page.next(), page.next() == null);
            saved = saved.get().save(turn.table(), scan);
        }
    }

    private static Instant lastChange(List<Terms> history) {
        return history.stream()
                .reduce((earlier, later) -> earlier.invoiceOn() == later.invoiceOn() ? earlier : later)
                .orElseThrow()
                .since();
    }
}
