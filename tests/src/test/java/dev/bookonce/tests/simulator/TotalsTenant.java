package dev.bookonce.tests.simulator;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.simulator.oracle.Oracle;
import dev.bookonce.tests.simulator.oracle.TotalsOracle;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A shop in a history that overwrites its orders, and is judged by their totals. */
abstract class TotalsTenant<S extends PracticeShop> extends PracticeTenant<S> {
    private static final int FIRST_ORDER = 7001;
    private static final Duration THINKING = Duration.ofMinutes(2);

    final TotalsOracle oracle;
    final Merchant merchant;
    private final PlatformQuirks quirks;
    private final Trigger invoiceOn;
    private int histories;

    TotalsTenant(
            S shop, Function<S, PlatformQuirks> quirksOf, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        super(shop, cloud, stage);
        invoiceOn = stage.dice.oneOf(List.of(Trigger.values()));
        quirks = quirksOf.apply(shop);
        oracle = new TotalsOracle(shop, invoiceOn, storage, entry -> stage.note("feed", entry));
        merchant = new Merchant(shop, quirks, oracle, cloud, stage);
        serve(merchant, removed);
    }

    @Override
    public void observe(List<Write> writes) {
        oracle.observe(writes);
        for (Write write : writes) {
            if (write instanceof Write.Put put && write.key().partition().endsWith("#orders")) {
                observeOrder(write.key().sort(), put.row().json());
            }
        }
    }

    /**
     * Is given each order's row as it is written. In these histories, units that are removed after a refund are never the refunded ones, and
     * any split of a voucher will do, since only totals are judged.
     */
    void observeOrder(String id, String row) {
        for (String kind : List.of("removed-after-refund", "discount-unclear")) {
            if (row.contains('"' + kind.replace('-', '_') + '"')) {
                haveBooked(id, kind, hold -> true);
            }
        }
    }

    /** A person settles the order's holds of that kind with {@code book}, after some thought. */
    final void haveBooked(String id, String kind, Predicate<JsonNode> which) {
        String path = "/orders/" + id;
        stage.within(
                THINKING,
                () -> api.insist("GET", path, Map.of(), null)
                        .path("holds")
                        .valueStream()
                        .filter(hold -> hold.path("kind").asString().equals(kind) && which.test(hold))
                        .forEach(hold -> api.ask(
                                "POST",
                                path + "/resolve",
                                Map.of("hold", hold.path("key"), "action", "book", "reason", "Simulated"))));
    }

    @Override
    public void checkAtRest() {
        oracle.checkAtRest();
    }

    /** In books that are right the audit finds no fault, and puts no order off twice. */
    @Override
    public void checkAudits(Runnable comeToRest) {
        oracle.checkAudit(audit(comeToRest), Set.of("note", "deferred"));
        oracle.checkAudit(audit(comeToRest), Set.of("note"));
    }

    @Override
    public Oracle oracle() {
        return oracle;
    }

    @Override
    public void open(List<OrderHistory> orders) {
        stage.scheduler.after(Duration.ZERO, () -> {
            cloud.connect(quirks.settings().put("invoiceOn", invoiceOn.setting()));
            quirks.subscribe();
            orders.forEach(merchant::play);
        });
    }

    @Override
    public void checkReports() {
        stage.run(() -> oracle.checkStockBalances(api.insist("GET", "/stock", Map.of(), null)));
    }

    private JsonNode audit(Runnable comeToRest) {
        startAudit();
        comeToRest.run();
        var report = new AtomicReference<JsonNode>();
        stage.run(() -> report.set(api.insist("GET", "/audits", Map.of(), null).at("/items/0")));
        return report.get();
    }

    final String nextOrderId() {
        return Integer.toString(FIRST_ORDER + histories++);
    }
}
