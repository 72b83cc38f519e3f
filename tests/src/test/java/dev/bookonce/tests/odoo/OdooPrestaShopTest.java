package dev.bookonce.tests.odoo;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.platforms.InAReplayedShop;
import dev.bookonce.tests.prestashop.RecordedWebservice;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.ShopBooks;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** Orders that were recorded from the real PrestaShop reach a German company's books. */
class OdooPrestaShopTest extends WithOdoo {
    @Test
    void aVoucherItsSlipsAndTwoOrdersWithOnePaymentAreEachThereOnceAndSettled() {
        feedTheGermanCompany();
        ShopBooks its = play("two-rates-voucher", "split-order");

        assertThat(inOdoo.moves().stream()
                        .filter(move -> !move.path("move_type").asString().equals("entry"))
                        .map(move -> fields(
                                move, "move_type", "amount_total", "amount_tax", "amount_residual", "invoice_origin")))
                .containsExactlyInAnyOrder(
                        "out_invoice 63.99 8.53 0.0 No. 4 in the shop",
                        "out_refund 14.88 2.38 0.0 No. 4 in the shop",
                        "out_refund 8.42 1.35 0.0 No. 5 in the shop",
                        "out_refund 7.0 0.46 0.0 No. 6 in the shop",
                        "out_invoice 20.71 3.31 0.0 No. 14 in the shop",
                        "out_invoice 380.8 60.8 0.0 No. 15 in the shop");
        assertThat(inOdoo.moves())
                .allMatch(move -> move.at("/journal_id/1").asString().startsWith("PrestaShop "));
        inOdoo.assertHasOnce(its.feed());
        inOdoo.assertAgreesWith(its.feed(), its.get("/report?" + ALL_TIME).path("report"));
    }

    private ShopBooks play(String... lives) {
        var recorded = new RecordedWebservice();
        var its = new ShopBooks(world, unique("presta") + ".example");
        ObjectNode settings = Json.object()
                .put("platform", "prestashop")
                .put("url", "https://" + its.domain())
                .put("webserviceKey", "K".repeat(32))
                .put("bookFrom", "2027-01-02T12:30:00Z");
        GermanShop.nameTheSeller(settings);
        odoo.addTo(settings);
        world.ports().clock().advanceTo("2027-01-02T12:40:00Z");
        world.ports().http().serve(its.domain(), recorded);
        its.call("PUT", "", settings.toString()).ok();
        for (String life : lives) {
            InAReplayedShop.recordings("prestashop/" + life).forEach(recorded::show);
        }
        for (int turn = 0; turn < 5; turn++) {
            world.sweep();
            world.relay();
        }
        assertThat(its.get("/destinations").at("/items/1/state").asString())
                .as("%s", its.get("/destinations"))
                .isEqualTo("current");
        return its;
    }
}
