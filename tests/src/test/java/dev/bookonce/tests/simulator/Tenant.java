package dev.bookonce.tests.simulator;

import dev.bookonce.platform.Http;
import dev.bookonce.platform.Json;
import dev.bookonce.platform.settings.SettingsReader;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.queue.Bus;
import dev.bookonce.store.Shops;
import dev.bookonce.store.table.Key;
import dev.bookonce.store.table.Table;
import dev.bookonce.store.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** One shop in a history, with its receiver, its people and its oracle. */
final class Tenant {
    final ShopOracle oracle;

    private final PracticeShop shop;
    private final Trigger trigger;
    private final Receiver receiver;
    private final Merchant merchant;
    private final Accountant accountant;
    private final Cloud cloud;
    private final Stage stage;

    Tenant(String domain, Table storage, Cloud cloud, Stage stage) {
        this.cloud = cloud;
        this.stage = stage;
        shop = new PracticeShop(domain, stage.scheduler.clock());
        trigger = stage.dice.oneOf(List.of(Trigger.PAID, Trigger.PAID, Trigger.CREATED, Trigger.FULFILLED));
        receiver = new Receiver(stage.dice.oneOf(List.of(Receiver.Kind.values())), "erp." + domain, stage);
        oracle = new ShopOracle(shop, trigger, storage, entry -> stage.note("feed", entry));
        merchant = new Merchant(shop, oracle, cloud, stage);
        accountant = new Accountant(domain, oracle, receiver, cloud, stage);
    }

    void connect(Set<Guard> removed) {
        ObjectNode settings = credentials().put("domain", shop.domain()).put("invoiceOn", Json.name(trigger));
        settings.putArray("webhookSecrets").add(shop.webhookSecret());
        settings.putArray("destinations").add(receiver.settings());
        stage.note("settings", settings::toString);
        new Shops(cloud.table, cloud.vault, stage.scheduler.clock()).save(SettingsReader.read(settings));
        shop.webhooks().subscriptions().addAll(WorkerPorts.WEBHOOK_URL.toString());
        Http adminApi = merchant.adminApi();
        for (Guard guard : removed) {
            adminApi = guard.withoutIt(adminApi);
        }
        cloud.network.serve(shop.domain(), adminApi);
        cloud.network.serve("erp." + shop.domain(), receiver);
    }

    void trade(List<OrderHistory> orders) {
        orders.forEach(merchant::play);
        int edits = stage.dice.percent(40) ? stage.dice.between(1, 3) : 0;
        stage.scheduler.after(Duration.ZERO, () -> accountant.edit(edits));
    }

    void observe(List<Write> writes) {
        oracle.observe(writes);
        writes.forEach(accountant::observe);
    }

    boolean owns(Key key) {
        return key.partition().startsWith(shop.domain() + "#");
    }

    /** Throws unless all has come to rest as it should. */
    void checkAtRest() {
        oracle.checkAtRest();
        oracle.checkCopies(
                receiver.booked(), cloud.bus.stream().map(Bus.Event::detail).toList());
    }

    private ObjectNode credentials() {
        if (stage.dice.percent(70)) {
            return Json.object().put("accessToken", shop.accessToken());
        }
        return Json.object()
                .put("clientId", shop.access().clientId())
                .put("clientSecret", shop.access().clientSecret())
                .put(
                        "refreshToken",
                        stage.dice.percent(50)
                                ? shop.access().issueExpiringToken().refreshToken()
                                : null);
    }
}
