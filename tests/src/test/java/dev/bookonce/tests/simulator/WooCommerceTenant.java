package dev.bookonce.tests.simulator;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.table.Table;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.WooCommerceHistory;
import dev.bookonce.tests.simulator.oracle.Violation;
import java.time.ZoneId;
import java.util.Set;

/** A WooCommerce shop in a history, with the person who has its deleted refunds reversed. */
final class WooCommerceTenant extends TotalsTenant<PracticeWooCommerce> {

    private final Set<Guard> removed;

    WooCommerceTenant(String name, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        super(shop(name, stage), shop -> new WooCommerceQuirks(shop, stage), storage, removed, cloud, stage);
        this.removed = removed;
    }

    private static PracticeWooCommerce shop(String name, Stage stage) {
        var shop = new PracticeWooCommerce(name + ".example", stage.scheduler.clock());
        shop.timeZone(ZoneId.of(stage.dice.oneOf(Scheduler.ZONES)));
        return shop;
    }

    @Override
    public OrderHistory history(int mostMoves) {
        return WooCommerceHistory.random(stage.dice.seed(), nextOrderId(), mostMoves);
    }

    @Override
    public void checkAtRest() {
        super.checkAtRest();
        cloud.acknowledged.stream()
                .filter(webhook -> webhook.path().endsWith(shop.domain()))
                .forEach(this::requireQueued);
    }

    /** Half the shops change their decimals first. */
    @Override
    public void checkAudits(Runnable comeToRest) {
        if (stage.dice.percent(50)) {
            stage.note("settings", () -> "== " + shop.domain() + " shows no decimals");
            shop.site().changeDecimals(0);
            stage.run(() -> oracle.lastingOrders().stream().limit(1).forEach(merchant::touch));
            comeToRest.run();
        }
        super.checkAudits(comeToRest);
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

    @Override
    void observeOrder(String id, String row) {
        super.observeOrder(id, row);
        if (row.contains("\"refund_changed\"")) {
            haveBooked(id, "refund-changed", hold -> oracle.isAboutDeletedRefund(id, hold));
        }
        if (removed.contains(Guard.SECOND_READ)) {
            if (row.contains("\"sighting\":{")) {
                shop.order(id).lagReads(0);
            } else {
                shop.order(id).catchUp();
            }
        }
    }
}
