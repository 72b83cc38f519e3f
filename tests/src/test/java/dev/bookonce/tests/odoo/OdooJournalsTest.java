package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The numbers of the shop's journal, beside people and other shops. */
class OdooJournalsTest extends WithOdoo {
    @BeforeEach
    void connect() {
        feed(RealOdoo.generic(), settings -> {});
    }

    private long journalOf(String number) {
        return inOdoo.move(number).at("/journal_id/0").asLong();
    }

    private List<String> postedDocuments() {
        return inOdoo.moves().stream()
                .filter(move -> fields(move, "state").equals("posted")
                        && !fields(move, "move_type").equals("entry"))
                .map(move -> fields(move, "name"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCreditNoteThatAPersonMakesTakesNoNumberOfOurs(boolean lockedByHash) {
        PracticeOrder order = shop.place(item("PEN", 3, "10.00")).pay();
        book();
        odoo.write("account.journal", journalOf("INV-000001"), "{'restrict_mode_hash_table': %s}", lockedByHash);
        assertThat(accountant.credit(inOdoo.move("INV-000001"))).matches("RS[A-Z]{4}/\\d{4}/00001");
        order.refund("PEN", 1);
        book();
        assertThat(List.of(accountant.credit(inOdoo.move("INV-000001")), accountant.credit(inOdoo.move("INV-000001"))))
                .containsExactly("CN-000001-1", "CN-000001-2");
        order.refund("PEN", 1);
        book();

        assertThat(journalOf("CN-000002")).isEqualTo(journalOf("INV-000001"));
        assertThat(audit())
                .containsExactly("destination_differs In erp, INV-000001 has been reversed or credited by hand.");
    }

    @Test
    void ifOneHasTakenItBothArePostedAndTheTimelineSaysSo() {
        PracticeOrder order = shop.place(item("PEN", 3, "10.00")).pay();
        book();
        long byHand = odoo.create(
                "account.move",
                "{'name': 'CN-000001', 'move_type': 'out_refund', 'partner_id': 1, 'journal_id': %s, 'invoice_line_ids': [[0, 0, {'name': 'x', 'price_unit': 1}]]}",
                journalOf("INV-000001"));
        odoo.call("account.move", "action_post", "{'ids': [%s]}", byHand);
        order.refund("PEN", 1);
        book();

        assertThat(postedDocuments()).containsExactly("INV-000001", "CN-000001", "CN-000001");
        assertThat(bookonce("order", order.id()).ok()).contains("made by hand has the same number");
    }

    @Test
    void aJournalThatIsLockedByHashIsGoneOnFromAfterARaisedSeriesAndASkippedDocument() {
        sell("10.00");
        deliverAll();
        odoo.write("account.journal", journalOf("INV-000001"), "{'restrict_mode_hash_table': true}");
        sell("10.00");
        deliverAll();
        change(settings -> settings.putObject("invoiceSeries").put("first", 100));
        sell("10.00");
        sell("10.00");
        deliverAll();
        sell("10.00");
        bookonce(
                        "destination",
                        "skip",
                        "erp",
                        Integer.toString(destination().path("position").asInt() + 1))
                .ok();
        sell("10.00");
        deliverAll();

        assertThat(postedDocuments())
                .containsExactlyInAnyOrder("INV-000001", "INV-000002", "INV-000100", "INV-000101", "INV-000103");
        assertThat(Stream.of("INV-000002", "INV-000100", "INV-000101", "INV-000103"))
                .map(number -> odoo.read(
                        "account.move", inOdoo.move(number).path("id").asLong(), "journal_id inalterable_hash"))
                .allMatch(move -> move.path("inalterable_hash").isString())
                .map(move -> move.at("/journal_id/1").asString().replaceFirst(",.*", ""))
                .containsExactly("Shopify sales", "Shopify sales 2", "Shopify sales 2", "Shopify sales 3");
        assertThat(inOdoo.moves()).allMatch(move -> fields(move, "state").equals("posted"));
    }

    @Test
    void shopsWhoseNamesGiveOneCodeAndWhoseVariantsHaveOneIdStayApart() {
        for (String name : List.of("shop-255", "shop-421")) {
            shop = world.newShopify(name + ".myshopify.com");
            change(settings -> {});
            shop.place(item("Print", 1, "10.00").withoutSku()).pay().fulfil();
            book();
        }

        assertThat(inOdoo.linesOn("revenue"))
                .hasSize(2)
                .map(line -> line.path("product_id"))
                .doesNotHaveDuplicates();
        assertThat(inOdoo.moves())
                .hasSize(4)
                .map(move -> move.path("journal_id"))
                .doesNotHaveDuplicates();
    }
}
