package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.GermanShop.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Customer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A destination that version 0.2.0 has been feeding. Its records are put back into the shape that that gave them. */
class OdooUpgradeTest extends WithOdoo {
    private PracticeOrder export;

    @BeforeEach
    void bookAsBefore() {
        feedTheGermanCompany();
        export = shop.place(to(
                                "CH",
                                item("PEN", 2, "10.00"),
                                item(unique("Print"), 1, "5.00").withoutSku())
                        .checkout(checkout -> checkout.by(Customer.named("Urs"))))
                .pay("25.00", unique("gateway"))
                .fulfil();
        book();

        JsonNode invoice = inOdoo.move("INV-000001");
        odoo.write(
                "account.move",
                invoice.path("id").asLong(),
                "{'invoice_origin': %s, 'invoice_source_email': false}",
                OdooBooks.markOf(invoice));
        for (JsonNode line : inOdoo.linesOn("revenue")) {
            odoo.call("account.move.line", "write", "{'ids': [%s], 'vals': {'tax_tag_ids': [[5]]}}", line.path("id"));
        }
        odoo.write(
                "account.journal",
                invoice.at("/journal_id/0").asLong(),
                "{'sequence_override_regex': %s}",
                "^(?P<prefix1>.*?)(?P<seq>\\d{0,9})$");
        JsonNode transfer = inOdoo.transfers().get(0);
        odoo.write(
                "stock.picking",
                transfer.path("id").asLong(),
                "{'origin': %s}",
                transfer.path("origin").asString().replace("#1001, ", ""));
        long contact = invoice.at("/partner_id/0").asLong();
        String mark = odoo.read("res.partner", contact, "comment")
                .path("comment")
                .asString()
                .replaceAll(".*\\[|].*", "");
        odoo.write("res.partner", contact, "{'ref': %s, 'comment': 'A good customer', 'email': false}", mark);
        JsonNode variant = odoo.search(
                        "product.product", "default_code", "[['default_code', 'like', %s]]", shop.domain())
                .get(0);
        odoo.write(
                "product.product",
                variant.path("id").asLong(),
                "{'default_code': %s}",
                variant.path("default_code").asString().replaceFirst(" of .*", ""));
    }

    @Test
    void itsRecordsAreFoundAndNothingIsPostedTwice() {
        bookonce("destination", "rewind", "erp", "0").ok();
        deliverAll();
        assertThat(inOdoo.moves()).hasSize(2);
        assertThat(inOdoo.transfers()).hasSize(1);

        export.refund(refund -> refund.everything());
        book();

        JsonNode note = inOdoo.move("CN-000001");
        assertThat(note.path("partner_id")).isEqualTo(inOdoo.move("INV-000001").path("partner_id"));
        assertThat(inOdoo.linesOn("assets.receivable"))
                .allMatch(line -> line.path("reconciled").asBoolean());
        assertThat(inOdoo.linesOn("revenue").stream()
                        .map(line -> line.path("product_id"))
                        .distinct())
                .hasSize(2);
        JsonNode contact = odoo.read("res.partner", note.at("/partner_id/0").asLong(), "ref email comment");
        assertThat(contact.path("ref").stringValue("")).isEmpty();
        assertThat(contact.path("email").asString()).contains("@");
        assertThat(contact.path("comment").asString()).contains("A good customer", shop.domain());
        assertThat(accountant.credit(inOdoo.move("INV-000001"))).isEqualTo("CN-000001-1");
    }

    @Test
    void theCheckListsWhatIsOnNoLineOfTheReturnUntilItIsPutRight() {
        assertThat(bookonce("destination", "check", "erp").exits(3))
                .contains("On no line of the tax return: INV-000001.");
        shop.place(to("DE", item("PEN", 1, "10.00").taxed("VAT", "0.19"))).pay();
        book();

        JsonNode id = inOdoo.move("INV-000001").path("id");
        for (JsonNode line : inOdoo.linesOn("revenue").stream()
                .filter(line -> line.at("/move_id/0").equals(id))
                .toList()) {
            accountant.edit(line, "{'tax_ids': [[5]]}");
            accountant.edit(line, "{'tax_ids': %s}", line.path("tax_ids"));
        }
        bookonce("destination", "check", "erp").ok();
    }
}
