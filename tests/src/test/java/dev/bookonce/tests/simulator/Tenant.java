package dev.bookonce.tests.simulator;

import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.queue.Bus;
import dev.bookonce.runtime.Http;
import dev.bookonce.shops.Shops;
import dev.bookonce.table.Key;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.ShopOracle;
import dev.bookonce.tests.world.PracticePlatform;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.node.ObjectNode;

/** One shop in a history, with its receiver, its people and its oracle. */
final class Tenant {
    /** See {@link Scheduler#START}. */
    private static final List<String> ZONES =
            List.of("Asia/Kamchatka", "Asia/Kamchatka", "Pacific/Kiritimati", "America/New_York");

    final ShopOracle oracle;

    private final PracticeShop shop;
    private final PlatformQuirks quirks;
    private final ZoneId zone;
    private final ShopApi api;
    private final Receiver receiver;
    private final Merchant merchant;
    private final Administrator administrator;
    private final Accountant accountant;
    private final HoldSettler settler;
    private final Closer closer;
    private final Cloud cloud;
    private final Stage stage;
    private List<String> lastingOrders;

    Tenant(String name, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        this.cloud = cloud;
        this.stage = stage;
        zone = ZoneId.of(stage.dice.oneOf(ZONES));
        shop = PracticePlatform.chosen().open(name, stage.scheduler.clock()).timeZone(zone);
        quirks = PlatformQuirks.of(shop, stage);
        String domain = shop.domain();
        api = new ShopApi(domain, cloud, stage);
        receiver = new Receiver(stage.dice.oneOf(List.of(Receiver.Kind.values())), "erp." + domain, stage);
        administrator = new Administrator(quirks, receiver, api, stage);
        oracle = new ShopOracle(
                shop, stage::now, zone, administrator.firstTerms, storage, entry -> stage.note("feed", entry));
        merchant = new Merchant(shop, quirks, oracle, cloud, stage);
        accountant = new Accountant(api, oracle, receiver, cloud, stage);
        settler = new HoldSettler(api, oracle, stage);
        closer = new Closer(api, zone, stage);
        Http platformApi = merchant.platformApi();
        for (Guard guard : removed) {
            platformApi = guard.withoutIt(platformApi);
        }
        cloud.network.serve(domain, platformApi);
        cloud.network.serve("erp." + domain, receiver);
    }

    /** Some shops have begun on their orders when they are connected, which is their cut-over. */
    void open(List<OrderHistory> orders) {
        lastingOrders = orders.stream()
                .filter(order -> order.steps().stream().noneMatch(step -> step.kind() == Step.Kind.DELETION))
                .map(OrderHistory::orderId)
                .toList();
        boolean established = stage.dice.percent(25);
        stage.scheduler.after(Duration.ZERO, () -> {
            List<OrderHistory> rest =
                    established ? orders.stream().map(merchant::begin).toList() : orders;
            connect();
            trade(rest);
        });
    }

    void observe(List<Write> writes) {
        oracle.observe(writes);
        writes.forEach(accountant::observe);
        writes.forEach(settler::observe);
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

    void checkJournal() {
        run(() -> closer.check(oracle));
    }

    /** Audits books that are at rest three times. In the second, the shop cannot show an order that has just changed. */
    void auditWithAnOrderHidden(Runnable comeToRest) {
        if (lastingOrders.isEmpty()) {
            return;
        }
        String orderId = stage.dice.oneOf(lastingOrders);
        audit();
        oracle.checkAuditComplete();
        run(() -> merchant.touch(orderId));
        merchant.hide(orderId);
        audit();
        oracle.checkAuditMissed(List.of(orderId));
        merchant.show(orderId);
        comeToRest.run();
        audit();
        oracle.checkAuditComplete();
    }

    private void connect() {
        ObjectNode settings = administrator.settings(administrator.firstTerms);
        stage.note("settings", settings::toString);
        oracle.cutOver();
        oracle.months.cutOver(stage.now().atZone(zone));
        new Shops(cloud.table, cloud.vault, stage.scheduler.clock()).save(SettingsReader.read(settings));
        quirks.subscribe();
    }

    private void trade(List<OrderHistory> orders) {
        orders.forEach(merchant::play);
        int edits = stage.dice.percent(40) ? stage.dice.between(1, 3) : 0;
        stage.scheduler.after(Duration.ZERO, () -> accountant.edit(edits));
        int changes = stage.dice.percent(30) ? stage.dice.between(1, 2) : 0;
        stage.scheduler.after(Duration.ZERO, () -> administrator.change(changes, oracle));
        int payouts = stage.dice.percent(50) ? stage.dice.between(1, 3) : 0;
        stage.scheduler.after(
                Duration.ZERO, () -> new Banker(shop.payments(), oracle.months, cloud, stage).payOut(payouts));
        if (stage.dice.percent(40)) {
            stage.scheduler.after(Duration.ZERO, closer::close);
        }
    }

    /** An order that cannot be read stops the audit until the processor has tried it too, and so until the next job. */
    private void audit() {
        run(() -> api.insist("POST", "/audits", Map.of(), null));
        run(cloud::fireSchedule);
    }

    private void run(Runnable action) {
        stage.scheduler.after(Duration.ofSeconds(1), action);
        stage.scheduler.runUntilQuiet();
    }
}
