package dev.bookonce.tests.simulator;

import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.table.Table;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.histories.PrestaShopHistory;
import java.util.Set;

/** A PrestaShop shop in a history. Its trade begins about when its clocks change. */
final class PrestaShopTenant extends TotalsTenant<PracticePrestaShop> {
    PrestaShopTenant(String name, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        super(shop(name, stage), shop -> new PrestaShopQuirks(shop, cloud, stage), storage, removed, cloud, stage);
        oracle.takeVouchersAsOneSum();
    }

    @Override
    public OrderHistory history(int mostMoves) {
        return PrestaShopHistory.random(stage.dice.seed(), nextOrderId(), mostMoves);
    }

    private static PracticePrestaShop shop(String name, Stage stage) {
        var shop = new PracticePrestaShop(name + ".example", stage.scheduler.clock());
        shop.timeZone(SummerTime.aboutToChange(stage));
        return shop;
    }
}
