package dev.bookonce.tests.simulator;

import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.simulator.oracle.Oracle;
import dev.bookonce.tests.world.PracticePlatform;
import java.util.List;
import java.util.Set;

/** One shop in a history, with the people who work in it and the oracle that judges its books. */
interface Tenant {
    static Tenant on(
            PracticePlatform platform, String name, Table storage, Set<Guard> removed, Cloud cloud, Stage stage) {
        return switch (platform) {
            case SHOPIFY -> new ShopifyTenant(name, storage, removed, cloud, stage);
            case WOOCOMMERCE -> new WooCommerceTenant(name, storage, removed, cloud, stage);
            case PRESTASHOP -> new PrestaShopTenant(name, storage, removed, cloud, stage);
        };
    }

    String domain();

    Oracle oracle();

    /** Invents an order's life on this platform. */
    OrderHistory history(int mostMoves);

    /** Connects the shop, and starts its trade. */
    void open(List<OrderHistory> orders);

    /** Is told of each transaction on the shop's rows. */
    void observe(List<Write> writes);

    /** Throws unless all has come to rest as it should. */
    void checkAtRest();

    /** Checks, once the books are at rest, what is drawn from them. */
    void checkReports();

    /** Audits books that are at rest, and checks what the audit finds. */
    void checkAudits(Runnable comeToRest);
}
