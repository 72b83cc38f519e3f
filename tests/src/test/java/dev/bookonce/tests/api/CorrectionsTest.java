package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.client.Resource;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.support.Words;
import dev.bookonce.tests.world.ApiReply;
import dev.bookonce.tests.world.InAWorld;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Hand edits that could undo another's work, or leave an order's documents with two buyers. */
class CorrectionsTest extends InAWorld {
    private static final String INVOICE = "INV-000001";
    private PracticeOrder order;

    @BeforeEach
    void placeAndPay() {
        order = shop.place(item("MUG", 2, "25.00")).pay();
        sync();
        world.pass(Duration.ofMinutes(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {" ", "\t", "\u00a0"})
    void whiteSpaceIsNoOtherBuyer(String space) {
        patch(
                        INVOICE,
                        Map.of(
                                "buyer",
                                Map.of(
                                        "name",
                                        books.document(INVOICE)
                                                        .at("/buyer/name")
                                                        .asString()
                                                + space)))
                .ok();

        assertThat(books.documents()).hasSize(1);
    }

    @Test
    void anInvoiceIsNotReissuedToNobody() {
        assertThat(patch(INVOICE, Map.of("buyer", Map.of("name", " ", "company", "")))
                        .status())
                .isEqualTo(400);
        assertThat(books.documents()).hasSize(1);
    }

    @Test
    void everyDocumentOfTheOrderMovesToTheNewBuyerEachTime() {
        order.refund("MUG", 1);
        world.pass(Duration.ofMinutes(1));
        order.edit(edit -> edit.add(item("CAP", 1, "9.00")));
        sync();

        String second = patch(INVOICE, Map.of("buyer", Map.of("company", "First")))
                .ok()
                .path("number")
                .asString();
        assertThat(sumsByCompany()).containsOnly(Map.entry("", "0.00"), Map.entry("First", "34.00"));
        JsonNode creditNote =
                books.document(books.document("CN-000001").path("replacedBy").asString());
        assertThat(creditNote.path("corrects").valueStream().map(JsonNode::asString))
                .containsExactly(second);

        patch(second, Map.of("buyer", Map.of("company", "Second"))).ok();
        patch(INVOICE, Map.of("buyer", Map.of("company", "First"))).ok();
        assertThat(sumsByCompany())
                .containsOnly(Map.entry("", "0.00"), Map.entry("First", "0.00"), Map.entry("Second", "34.00"));

        world.pass(Duration.ofMinutes(1));
        order.refund("MUG", 1);
        sync();
        assertThat(books.issued().get(books.issued().size() - 1).path("corrects"))
                .hasSize(2);
    }

    @Test
    void theSecondOfTwoFormsIsToldOfTheFirst() {
        Function<String, ApiReply> save =
                note -> patch(INVOICE, Map.of("details", Map.of("note", note), "was", Map.of("note", "")));
        save.apply("First").ok();

        ApiReply second = save.apply("Second");

        assertThat(second.status()).isEqualTo(409);
        assertThat(second.body()).contains("First");
        assertThat(save.apply("First").ok().at("/details/note").asString()).isEqualTo("First");
    }

    @Test
    void theStreetFollowsShopifyAfterTheShippingNameIsEdited() {
        patch(INVOICE, Map.of("details", Map.of("shippingAddress", Map.of("name", "Reception"))))
                .ok();

        order.contact(contact -> contact.withShipping(
                new Address("Someone Else", null, "9 New Street", null, "Ottawa", "ON", "K1A", "CA", "ON")));
        sync();

        assertThat(fields(books.document(INVOICE).at("/details/shippingAddress"), "name", "address1"))
                .isEqualTo("Reception 9 New Street");
    }

    @Test
    void theSecondOfTwoCorrectionsIsToldThatItWasNotSaved() {
        patch(INVOICE, Map.of("buyer", Map.of("company", "First"))).ok();

        ApiReply second = patch(INVOICE, Map.of("buyer", Map.of("company", "Second")));

        assertThat(second.status()).isEqualTo(409);
        assertThat(second.body()).contains("INV-000002", "not saved");
    }

    @Test
    void theAdviceToCorrectTheBuyerEndsWithACorrectionAndReturnsWithTheNextChange() {
        order.contact(contact -> contact.withBilling(Address.of("Zoe Other").withCompany("OTHER GMBH")));
        sync();
        assertThat(books.order(order).path("findings").toString()).contains("correct the buyer");

        patch(INVOICE, Map.of("buyer", Map.of("company", "Other GmbH"))).ok();

        assertThat(books.order(order).path("findings")).isEmpty();
        books.call("POST", "/audits", "").ok();
        world.sweep();
        assertThat(books.get("/audits").at("/items/0/orders").asInt()).isEqualTo(1);
        assertThat(books.get("/audits").at("/items/0/findings")).isEmpty();
        order.touch();
        sync();
        assertThat(books.order(order).path("findings")).isEmpty();
        order.contact(contact -> contact.withBilling(Address.of("A Third")));
        sync();
        assertThat(books.order(order).path("findings")).hasSize(1);
    }

    @Test
    void aChangeInShopifyStraightAfterACorrectionIsNotTakenForTheCorrectedOne() {
        order.contact(contact -> contact.withBilling(Address.of("A Second")));
        sync();
        patch(INVOICE, Map.of("buyer", Map.of("name", "Second"))).ok();

        order.contact(contact -> contact.withBilling(Address.of("A Third")));
        sync();

        assertThat(books.order(order).path("findings")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void aCorrectedBuyerIsNeitherASaleNorARefund(int limit) {
        order.refund("MUG", 1);
        sync();
        world.pass(Duration.ofDays(1));

        patch(INVOICE, Map.of("buyer", Map.of("company", "Right"))).ok();

        assertThat(Resource.pages(
                                after -> books.get("/sales?from=2026-01-01&to=2026-01-31&limit=" + limit + "&after="
                                        + Words.text(after)),
                                page -> page.path("next").stringValue(null))
                        .flatMap(page -> page.path("items").valueStream()))
                .map(day -> fields(day, "date", "currency", "sales", "refunds"))
                .containsExactly("2026-01-15 USD 50.00 0.00", "2026-01-15 USD 0.00 25.00");
    }

    private ApiReply patch(String number, Object body) {
        return books.call("PATCH", "/documents/" + number, Json.write(body));
    }

    private Map<String, String> sumsByCompany() {
        var sums = new HashMap<String, BigDecimal>();
        books.issued()
                .forEach(document -> sums.merge(
                        fields(document.path("buyer"), "company"),
                        new BigDecimal((document.path("kind").asString().equals("invoice") ? "" : "-")
                                + document.path("total").asString()),
                        BigDecimal::add));
        return sums.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, sum -> sum.getValue().toPlainString()));
    }
}
