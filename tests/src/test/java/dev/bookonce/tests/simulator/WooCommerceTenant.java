package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.WooCommerceHistory;
import dev.bookonce.tests.simulator.oracle.Oracle;
import dev.bookonce.tests.simulator.oracle.TotalsOracle;
import dev.bookonce.tests.simulator.oracle.Violation;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import tools.jackson.databind.JsonNode;

/** A WooCommerce shop in a history, with the person who has its deleted refunds reversed. */
final class WooCommerceTenant implements Tenant {
    private static final int FIRST_ORDER = 7001;
    private static final Duration THINKING = Duration.ofMinutes(2);

    private final PracticeWooCommerce shop;
    private final PlatformQuirks quirks;
    private final TotalsOracle oracle;
    private final Merchant merchant;
    private final ShopApi api;
    private final Trigger invoiceOn;
    private final Set<Guard> removed;
    private final Cloud cloud;
    private final Stage stage;
    private int histories;

    WooCommerceTenant(String name, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        this.removed = removed;
        this.cloud = cloud;
        this.stage = stage;
        shop = new PracticeWooCommerce(name + ".example", stage.scheduler.clock());
        shop.timeZone(ZoneId.of(stage.dice.oneOf(Scheduler.ZONES)));
        invoiceOn = stage.dice.oneOf(List.of(Trigger.values()));
        quirks = new WooCommerceQuirks(shop, stage);
        oracle = new TotalsOracle(shop, invoiceOn, storage, entry -> stage.note("feed", entry));
        merchant = new Merchant(shop, quirks, oracle, cloud, stage);
        api = new ShopApi(shop.domain(), cloud, stage);
        cloud.network.serve(shop.domain(), Guard.withoutAll(removed, merchant.platformApi()));
    }

    @Override
    public String domain() {
        return shop.domain();
    }

    @Override
    public Oracle oracle() {
        return oracle;
    }

    @Override
    public OrderHistory history(int mostMoves) {
        return WooCommerceHistory.random(stage.dice.seed(), Integer.toString(FIRST_ORDER + histories++), mostMoves);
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
    public void observe(List<Write> writes) {
        oracle.observe(writes);
        for (Write write : writes) {
            if (write instanceof Write.Put put && write.key().partition().endsWith("#orders")) {
                observeOrder(write.key().sort(), put.row().json());
            }
        }
    }

    @Override
    public void checkAtRest() {
        oracle.checkAtRest();
        cloud.acknowledged.stream()
                .filter(webhook -> webhook.path().endsWith(shop.domain()))
                .forEach(this::requireQueued);
    }

    @Override
    public void checkReports() {
        stage.run(() -> oracle.checkStockBalances(api.insist("GET", "/stock", Map.of(), null)));
    }

    /** In books that are right the audit finds no fault, and puts no order off twice. Half the shops change their decimals first. */
    @Override
    public void checkAudits(Runnable comeToRest) {
        if (stage.dice.percent(50)) {
            stage.note("settings", () -> "== " + shop.domain() + " shows no decimals");
            shop.site().changeDecimals(0);
            stage.run(() -> oracle.lastingOrders().stream().limit(1).forEach(merchant::touch));
            comeToRest.run();
        }
        oracle.checkAudit(audit(comeToRest), Set.of("note", "deferred"));
        oracle.checkAudit(audit(comeToRest), Set.of("note"));
    }

    private JsonNode audit(Runnable comeToRest) {
        stage.run(() -> api.insist("POST", "/audits", Map.of(), null));
        stage.run(cloud::fireSchedule);
        comeToRest.run();
        var report = new AtomicReference<JsonNode>();
        stage.run(() -> report.set(api.insist("GET", "/audits", Map.of(), null).at("/items/0")));
        return report.get();
    }

    /** The sweep would hide an order that was dropped as a repeat of another. */
    private void requireQueued(SignedWebhook webhook) {
        String topic = webhook.headers().getOrDefault("X-WC-Webhook-Topic", "");
        String id = topic.startsWith("order.")
                ? Json.MAPPER.readTree(webhook.body()).path("id").asString("")
                : "";
        boolean queued = cloud.orders
                .deliveries()
                .anyMatch(each ->
                        each.shop().equals(shop.domain()) && each.topic().equals(topic) && id.equals(each.orderId()));
        if (!id.isEmpty() && !queued) {
            throw new Violation(
                    Violation.Kind.ORDER_LOST, topic + " of order " + id + " was acknowledged, and never queued.");
        }
    }

    private void observeOrder(String id, String row) {
        if (row.contains("\"refund_changed\"")) {
            stage.within(THINKING, () -> reverseDeletedRefund(id));
        }
        if (removed.contains(Guard.SECOND_READ)) {
            if (row.contains("\"sighting\":{")) {
                shop.order(id).lagReads(0);
            } else {
                shop.order(id).catchUp();
            }
        }
    }

    private void reverseDeletedRefund(String id) {
        String path = "/orders/" + id;
        api.insist("GET", path, Map.of(), null)
                .path("holds")
                .valueStream()
                .filter(hold ->
                        hold.path("kind").asString().equals("refund-changed") && oracle.isAboutDeletedRefund(id, hold))
                .forEach(hold -> api.ask(
                        "POST",
                        path + "/resolve",
                        Map.of("hold", hold.path("key"), "action", "book", "reason", "Simulated")));
    }
}
