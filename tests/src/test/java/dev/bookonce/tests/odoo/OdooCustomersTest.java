package dev.bookonce.tests.odoo;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.tests.world.GermanShop.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.tests.world.GermanShop;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Whom a document goes to, and what they get. */
class OdooCustomersTest extends WithOdoo {
    private static final String CONTACT = "res.partner";

    @BeforeEach
    void connect() {
        feedTheGermanCompany();
    }

    private PracticeOrder sellTo(String name, String street, String email) {
        var address = new Address(name, null, street, null, "Berlin", null, "10115", "DE", null);
        PracticeOrder order = shop.place(to(address, item("PEN", 2, "10.00").taxed("VAT", "0.19"))
                        .contact(contact -> contact.withEmail(email))
                        .checkout(checkout -> checkout.by(Customer.named(name))))
                .pay();
        book();
        return order;
    }

    private long partnerOf(String number) {
        return inOdoo.move(number).at("/partner_id/0").asLong();
    }

    private String email(String name) {
        return unique(name) + "@example.com";
    }

    @Test
    void theCompanysOwnCustomerIsFoundByVatIdHoweverItIsWrittenAndIsLeftAsItIs() {
        long theirs = odoo.only(CONTACT, "[['ref', '=', 'D-10001']]");
        JsonNode before = odoo.read(CONTACT, theirs, "name vat email street ref comment child_ids");
        shop.place(to("NL", item("PEN", 1, "10.00"))
                        .checkout(checkout ->
                                checkout.forCompany(Customer.named("Voorbeeld").withTaxId("nl 1234.56.782.b01"))))
                .pay();
        book();

        assertThat(inOdoo.lines()).allMatch(line -> line.at("/partner_id/0").asLong() == theirs);
        assertThat(odoo.read(CONTACT, theirs, "name vat email street ref comment child_ids"))
                .isEqualTo(before);
    }

    @Test
    void anEmailAddressLeadsToTheOneCustomerWhoHasItAndTheOrderStaysThere() {
        long theirs = odoo.create(CONTACT, "{'name': 'E. Muster', 'email': %s}", email("Erika"));
        List<Long> namesakes = Stream.of("One", "Other")
                .map(name -> odoo.create(CONTACT, "{'name': %s, 'email': %s}", name, email("family")))
                .toList();
        PracticeOrder order = sellTo("Erika", "Weg 1", email("erika"));
        sellTo("Max", "Weg 2", email("family"));
        odoo.write(CONTACT, theirs, "{'email': 'moved@example.com'}");
        order.refund("PEN", 1);
        book();

        assertThat(List.of(partnerOf("INV-000001"), partnerOf("CN-000001"))).containsOnly(theirs);
        assertThat(partnerOf("INV-000002")).isNotIn(namesakes);
    }

    @Test
    void eachInvoiceGoesToTheEmailAddressOfItsOrderAndAllAreOfOneCustomer() {
        List<String> emails = List.of(email("old"), email("new"), email("old"), email("new"));
        emails.forEach(email -> sellTo("Erika", "Weg 1", email));

        List<JsonNode> invoices = IntStream.rangeClosed(1, 4)
                .mapToObj(number -> inOdoo.move("INV-00000" + number))
                .toList();
        assertThat(invoices)
                .map(invoice -> odoo.read(CONTACT, invoice.at("/partner_id/0").asLong(), "email")
                        .path("email")
                        .asString())
                .isEqualTo(emails);
        assertThat(odoo.read(CONTACT, partnerOf("INV-000001"), "child_ids").path("child_ids"))
                .map(JsonNode::asLong)
                .containsExactly(partnerOf("INV-000004"));
        assertThat(invoices)
                .allMatch(invoice -> invoice.path("payment_state").asString().equals("paid"));
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aContactThatWasMergedIntoAnotherLeadsThere(boolean intoOneOfOurs) {
        sellTo("Erika", "Weg 1", email("erika"));
        sellTo("Erika M.", "Weg 1a", email("erika.m"));
        long kept = intoOneOfOurs
                ? partnerOf("INV-000002")
                : odoo.create(CONTACT, "{'name': 'Muster, Erika', 'comment': 'Pays late'}");
        accountant.merge(partnerOf("INV-000001"), kept);
        sellTo("Erika", "Weg 1", email("erika"));

        assertThat(partnerOf("INV-000003")).isEqualTo(kept);
        assertThat(odoo.read(CONTACT, kept, "child_ids").path("child_ids")).isEmpty();
        assertThat(audit()).isEmpty();
    }

    @Test
    void thePrintedInvoiceHasItsReasonAndNoMarkOfOursAndItsContactAnEmailAddress() {
        shop.place(to("CH", item("PEN", 1, "10.00"), item("SAMPLE", 1, "0.00"))
                        .contact(contact -> contact.withEmail(email("urs"))))
                .pay();
        sync();
        shop.place(to("GB", item("PEN", 1, "10.00").taxed("VAT", "0.2"))).pay();
        book();

        assertThat(odoo.read(CONTACT, partnerOf("INV-000001"), "email")
                        .path("email")
                        .asString())
                .isEqualTo(email("urs"));
        assertThat(printed("INV-000001"))
                .contains("INV-000001", "#1001", TaxClass.EXPORT.wording())
                .doesNotContain("BookOnce", "Shopify");
        assertThat(printed("INV-000002")).contains("20%").doesNotContain("BookOnce", "Shopify");
    }

    @Test
    void odooMakesAnEInvoiceOfASaleToAnEuBusiness() {
        shop.place(to("FR", item("PEN", 2, "10.00"), shipping("5.00"), item("SAMPLE", 1, "0.00"))
                        .checkout(checkout -> checkout.forCompany(GermanShop.FRENCH_FIRM)))
                .pay();
        book();

        assertThat(odoo.page("/account/download_invoice_documents/"
                        + inOdoo.move("INV-000001").path("id") + "/ubl?allow_fallback=true"))
                .contains("CategoryCode>K<", "FR40303265045", "GrandTotalAmount>25.00")
                .doesNotContain("BookOnce", "Shopify");
    }

    private String printed(String number) {
        return odoo.page(
                "/report/html/account.report_invoice/" + inOdoo.move(number).path("id"));
    }
}
