package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.WatchedTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Watching.class)
class HandEditsTest extends BooksCase {
    private static final String NEW_COMPANY = "{\"buyer\": {\"company\": \"Right GmbH\"}}";

    private PracticeOrder order;

    @BeforeEach
    void invoice() {
        order = shop.place(basket(item("MUG", 2, "25.00"))
                        .currency("EUR", "1.17")
                        .contact(contact -> contact.withBilling(
                                        Address.of("A Buyer").withCompany("Wrong GmbH"))
                                .withEmail("old@example.com")))
                .pay();
        end();
    }

    @Test
    void anEditedDetailStaysAndTheOthersFollowShopify() {
        JsonNode issued = books.document("INV-000001");
        patch("INV-000001", "{\"details\": {\"note\": \"By hand\"}}").ok();
        then(() -> order.note("From Shopify").email("new@example.com"));

        JsonNode now = books.document("INV-000001");
        assertThat(fields(now.path("details"), "note", "email")).isEqualTo("By hand new@example.com");
        assertThat(now.path("fiscalHash")).isEqualTo(issued.path("fiscalHash"));
        assertThat(now.path("detailsHash")).isNotEqualTo(issued.path("detailsHash"));
        assertThat(books.data("document.updated"))
                .map(data -> fields(data.path("details"), "note", "email"))
                .containsExactly("By hand old@example.com", "By hand new@example.com");
        assertThat(books.issued().get(0).path("details")).isEqualTo(issued.path("details"));
    }

    @Test
    void anotherBuyerIsACreditNoteAndANewInvoiceAndLaterDocumentsKeepIt() {
        JsonNode reply = patch("INV-000001", NEW_COMPANY).ok();
        then(order::touch, () -> order.refund("MUG", 1));

        assertThat(fields(reply, "number", "replaces")).isEqualTo("INV-000002 INV-000001");
        assertThat(books.issued())
                .map(data -> fields(data, "number", "total", "shopTotal") + " "
                        + fields(data.path("buyer"), "name", "company"))
                .containsExactly(
                        "INV-000001 50.00 58.50 A Buyer Wrong GmbH",
                        "CN-000001 50.00 58.50 A Buyer Wrong GmbH",
                        "INV-000002 50.00 58.50 A Buyer Right GmbH",
                        "CN-000002 25.00 29.25 A Buyer Right GmbH");
        assertThat(books.document("CN-000002").path("corrects").toString()).isEqualTo("[\"INV-000002\"]");
        assertThat(books.document("INV-000001").path("replacedBy").asString()).isEqualTo("INV-000002");
        assertThat(books.order(order).path("findings")).isEmpty();
    }

    @Test
    void aCorrectionReissuesEachDocumentInFull() {
        then(() -> order.refund("MUG", 1));
        patch("INV-000001", NEW_COMPANY).ok();

        assertThat(books.issued())
                .map(data -> fields(data, "number", "total") + " " + fields(data.path("buyer"), "company"))
                .containsExactly(
                        "INV-000001 50.00 Wrong GmbH",
                        "CN-000001 25.00 Wrong GmbH",
                        "CN-000002 50.00 Wrong GmbH",
                        "INV-000002 50.00 Right GmbH",
                        "INV-000003 25.00 Wrong GmbH",
                        "CN-000003 25.00 Right GmbH");
    }

    @Test
    void theSameCorrectionTwiceReissuesOnceAndAnotherIsSentToTheNewInvoice() {
        patch("INV-000001", NEW_COMPANY).ok();

        assertThat(patch("INV-000001", NEW_COMPANY).ok().path("number").asString())
                .isEqualTo("INV-000002");
        assertThat(patch("INV-000001", "{\"buyer\": {\"company\": \"Third\"}}").status())
                .isEqualTo(409);
        assertThat(patch("CN-000001", NEW_COMPANY).status()).isEqualTo(400);
        assertThat(books.documents()).hasSize(3);
    }

    @Test
    void aBuyerChangedInShopifyIsAFindingAndChangesNoDocument() {
        then(() -> order.contact(contact -> contact.withBilling(Address.of("Someone Else"))));

        assertThat(books.order(order).at("/findings/0").asString()).contains("buyer changed in Shopify");
        assertThat(books.document("INV-000001").at("/buyer/name").asString()).isEqualTo("A Buyer");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void whoChangedWhatAndWhenIsKept() {
        patch("INV-000001", "{\"details\": {\"reference\": \"PO-7\"}}").ok();

        assertThat(books.timeline(order, "decision"))
                .map(decision -> fields(decision, "at", "by", "what"))
                .contains(world.ports().now() + " " + Lambdas.CALLER + " Changed details.reference of INV-000001");
    }

    @Test
    void anEditThatRacesASyncLosesNeither() {
        order.refund("MUG", 1).email("new@example.com");
        world.ports()
                .table()
                .onceBefore(
                        WatchedTable::books,
                        () -> patch("INV-000001", "{\"details\": {\"email\": \"hand@example.com\"}}")
                                .ok());
        end();

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 25.00");
        assertThat(books.document("INV-000001").at("/details/email").asString()).isEqualTo("hand@example.com");
    }

    private ApiReply patch(String number, String body) {
        return books.call("PATCH", "/documents/" + number, body);
    }
}
