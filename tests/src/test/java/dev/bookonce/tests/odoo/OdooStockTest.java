package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OdooStockTest extends WithOdoo {
    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"always", "never", "ask"})
    void allThatShippedLeavesThoughLessIsOnHand(String backorders) {
        odoo.write(
                "stock.picking.type",
                LivedInCompany.warehouse(odoo, "out_type_id"),
                "{'create_backorder': %s}",
                backorders);
        LivedInCompany.product(odoo, unique("JUG"), 1, "");
        shop.place(item(unique("JUG"), 3, "10.00"), item("PEN", 2, "1.00"))
                .pay()
                .fulfil();
        book();

        assertThat(inOdoo.stock()).containsEntry(unique("JUG"), -2);
        JsonNode transfer = inOdoo.transfers().get(0);
        assertThat(inOdoo.transfers()).hasSize(1);
        assertThat(transfer.path("origin").asString()).startsWith("#1001, ");
        assertThat(transfer.path("partner_id"))
                .isEqualTo(inOdoo.move("INV-000001").path("partner_id"));
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aServiceIsCreatedAsOneAndIsNeverInStock(boolean invoicedFirst) {
        PracticeOrder order = shop.place(
                item(unique("COURSE"), 1, "90.00").with(Product.Trait.NO_SHIPPING), item(unique("JUG"), 2, "10.00"));
        if (invoicedFirst) {
            order.pay();
            book();
        }
        order.fulfil(unique("COURSE"), 1).fulfil(unique("JUG"), 1);
        book();

        long course = odoo.only("product.product", "[['default_code', '=', %s]]", unique("COURSE"));
        assertThat(odoo.read("product.product", course, "type").path("type").asString())
                .isEqualTo("service");
        assertThat(inOdoo.stock()).containsEntry(unique("JUG"), -1).doesNotContainKey(unique("COURSE"));
        assertThat(audit()).isEmpty();
    }

    @Test
    void theAuditFindsAQuantityThatWasChangedLater() {
        beMinutesAgo(120);
        shop.place(item("PEN", 3, "10.00")).pay().fulfil();
        book();
        assertThat(audit()).isEmpty();

        long line = odoo.only(
                "stock.move.line",
                "[['picking_id', '=', %s]]",
                inOdoo.transfers().get(0).path("id"));
        odoo.write("stock.move.line", line, "{'quantity': 1}");

        assertThat(audit())
                .containsExactly(
                        "destination_differs In erp, the transfer of entry 3 has moved 1 of PEN, and the feed 3.");
    }

    @Test
    void twoPiecesLeaveOfWhatIsKeptInDozens() {
        int before = inOdoo.stock().getOrDefault(LivedInCompany.IN_DOZENS, 0);
        shop.place(item(LivedInCompany.IN_DOZENS, 2, "10.00")).pay().fulfil();
        book();

        assertThat(inOdoo.stock().getOrDefault(LivedInCompany.IN_DOZENS, 0)).isEqualTo(before - 2);
        JsonNode line = odoo.read(
                "account.move.line", inOdoo.linesOn("revenue").get(0).path("id").asLong(), "quantity product_uom_id");
        assertThat(line.path("quantity").asInt() + " "
                        + line.at("/product_uom_id/1").asString())
                .isEqualTo("2 Units");
        assertThat(audit()).isEmpty();
    }

    /** A mug costs 4.00. */
    @Test
    void theValueOfStockFollowsWhatComesBackAndNotWhatIsCredited() {
        PracticeOrder order = shop.place(item("MUG", 4, "10.00")).pay().fulfil();
        assertThat(valueAfter(() -> {})).isEqualTo("-16");
        assertThat(valueAfter(() -> order.refund(refund -> refund.units("MUG", 1, Refund.Restock.NO_RESTOCK))))
                .isEqualTo("-16");
        assertThat(valueAfter(() -> order.refund(refund -> refund.units("MUG", 1))))
                .isEqualTo("-12");
        assertThat(valueAfter(() -> order.refundAmount("3.00"))).isEqualTo("-12");
        assertThat(valueAfter(
                        () -> books.call("PATCH", "/documents/INV-000001", "{\"buyer\": {\"company\": \"Other Ltd\"}}")
                                .ok()))
                .isEqualTo("-12");
        assertThat(valueAfter(
                        () -> bookonce("destination", "rewind", "erp", "0").ok()))
                .isEqualTo("-12");
        assertThat(valueAfter(() -> order.openReturn("MUG", 1).refund())).isEqualTo("-12");
        assertThat(valueAfter(() -> order.lastReturn().restock().close())).isEqualTo("-8");
        assertThat(audit()).isEmpty();
    }

    @Test
    void aDiscountCreditsNoCost() {
        PracticeOrder order = shop.place(item("MUG", 2, "10.00")).pay();
        book();

        assertThat(valueAfter(
                        () -> order.edit(edit -> edit.discount("MUG", "2.00")).fulfil()))
                .isEqualTo("-8");
    }

    @Test
    void goodsThatLeaveBeforeTheirInvoiceGetItsCustomerThen() {
        change(settings -> settings.put("invoiceOn", "paid"));
        PracticeOrder order = shop.place(item("PEN", 1, "10.00")).fulfil();
        book();
        order.pay();
        book();

        assertThat(inOdoo.transfers().get(0).path("partner_id"))
                .isEqualTo(inOdoo.move("INV-000001").path("partner_id"));
    }

    private String valueAfter(Runnable step) {
        step.run();
        book();
        return inOdoo.stockValue().stripTrailingZeros().toPlainString();
    }
}
