package dev.bookonce.lambda;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.platform.Metric;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shop;
import dev.bookonce.audit.ReportRow;
import dev.bookonce.table.Table;

/** Reports what stands open in a shop at every run, so that an alarm lasts as long as its cause. */
final class Gauges {
    private static final int MOST_COUNTED = 1000;

    private Gauges() {}

    static void report(Shop shop, Ports ports) {
        Table table = ports.table();
        Layout rows = shop.rows();
        long stalled = shop.registration().allDestinations().stream()
                .filter(name -> rows.destination(name)
                        .value(table)
                        .filter(state -> state.isStalled(ports.now()))
                        .isPresent())
                .count();
        long faults = rows.audits().newest(table).map(ReportRow::faults).orElse(0L);
        ports.telemetry()
                .event("reconcile.finished")
                .with("shop", shop.domain())
                .count(Metric.RECONCILE_RUNS)
                .measure(
                        Metric.ORDERS_HELD,
                        rows.attention(OrderStatus.HELD)
                                .page(table, null, MOST_COUNTED)
                                .items()
                                .size())
                .measure(
                        Metric.ORDERS_WAITING,
                        rows.attention(OrderStatus.WAITING)
                                .page(table, null, MOST_COUNTED)
                                .items()
                                .size())
                .measure(Metric.DESTINATIONS_STALLED, stalled)
                .measure(Metric.AUDIT_FINDINGS, faults)
                .log();
    }
}
