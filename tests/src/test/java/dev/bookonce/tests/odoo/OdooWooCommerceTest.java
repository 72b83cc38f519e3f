package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import dev.bookonce.tests.world.ShopBooks;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two WooCommerce shops and one on Shopify keep their books in one company. */
class OdooWooCommerceTest extends WithOdoo {
    private final Customer regular = new Customer("1", "Erika Muster", null, List.of());

    @Test
    void twoShopsWhoseIdsAreAllTheSameStayApartAndNothingOfThemNamesShopify() {
        feed(RealOdoo.generic(), settings -> {});
        List<ShopBooks> both = List.of(trade("first", "10.00", "21.50"), trade("second", "30.00", "64.50"));

        assertThat(both.stream().map(OdooWooCommerceTest::idsIn).distinct()).hasSize(1);
        assertThat(inOdoo.moves().stream()
                        .filter(move -> !move.path("move_type").asString().equals("entry"))
                        .map(move -> move.at("/journal_id/1").asString() + " "
                                + fields(move, "name", "amount_total", "amount_residual")))
                .containsExactlyInAnyOrder(
                        "WooCommerce sales, " + both.get(0).domain() + " INV-000001 21.5 0.0",
                        "WooCommerce sales, " + both.get(0).domain() + " CN-000001 10.75 0.0",
                        "WooCommerce sales, " + both.get(1).domain() + " INV-000001 64.5 0.0",
                        "WooCommerce sales, " + both.get(1).domain() + " CN-000001 32.25 0.0");
        assertThat(inOdoo.moves())
                .filteredOn(move -> move.at("/journal_id/1").asString().startsWith("WooCommerce payments"))
                .hasSize(4);
        assertThat(distinct(inOdoo.moves(), "commercial_partner_id")).hasSize(2);
        assertThat(distinct(inOdoo.lines(), "product_id")).hasSize(2);
        assertThat(inOdoo.transfers())
                .hasSizeGreaterThanOrEqualTo(2)
                .map(transfer -> transfer.path("origin"))
                .doesNotHaveDuplicates();

        assertThat(List.of(
                                inOdoo.moves(),
                                inOdoo.transfers(),
                                odoo.search(
                                        "res.partner",
                                        "name ref comment",
                                        "[['id', 'in', %s]]",
                                        distinct(inOdoo.moves(), "commercial_partner_id")),
                                odoo.search(
                                        "account.tax",
                                        "name invoice_label",
                                        "[['id', 'in', %s]]",
                                        distinct(inOdoo.lines(), "tax_line_id")),
                                odoo.search("account.account", "name", "[['code', '=', 'BO.assets.clearing.stripe']]"))
                        .toString())
                .contains("BookOnce assets:clearing:stripe")
                .doesNotContainIgnoringCase("shopify");
        both.forEach(each -> assertThat(each.get("/destinations/erp/check").toString())
                .contains("1 contact", "Journal WooCommerce sales"));

        sell("5.00");
        deliverAll();
        assertThat(inOdoo.moves())
                .anyMatch(move -> move.at("/journal_id/1").asString().equals("Shopify sales, " + shop.domain()));
    }

    /** Opens a shop, which sells two of its first product to its first customer and refunds one. */
    private ShopBooks trade(String name, String price, String total) {
        PracticeWooCommerce woo = world.serve(
                new PracticeWooCommerce(unique(name) + ".example", world.ports().clock()));
        ShopBooks its = world.connect(woo, odoo::addTo);
        PracticeOrder order = woo.place(basket(item("MUG", 2, price).withoutSku())
                        .taxed("City tax", "0.075")
                        .checkout(checkout -> checkout.by(regular)))
                .pay(total, "stripe")
                .fulfil();
        world.sweep();
        order.refund("MUG", 1);
        world.sweep();
        world.sweep();
        for (int turn = 0; turn < 5; turn++) {
            world.relay();
        }
        assertThat(its.get("/destinations").at("/items/1/state").asString())
                .as("%s", its.get("/destinations"))
                .isEqualTo("current");
        return its;
    }

    private static List<List<String>> idsIn(ShopBooks books) {
        JsonNode feed = books.get("/feed");
        return Stream.of("orderId", "customerId", "variantId", "transactionId")
                .map(feed::findValuesAsString)
                .toList();
    }

    private static List<Long> distinct(List<JsonNode> records, String link) {
        return records.stream()
                .filter(record -> record.path(link).isArray())
                .map(record -> record.path(link).path(0).asLong())
                .distinct()
                .toList();
    }
}
