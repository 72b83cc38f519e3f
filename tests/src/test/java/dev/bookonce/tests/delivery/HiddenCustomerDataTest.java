package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Address;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Shops whose app lacks level 2 of protected customer data, for all fields or for some. */
class HiddenCustomerDataTest extends OnShopify {
    private static final String INVOICE = "INV-000001";
    private static final String BUYER_CHANGED = "The buyer changed in Shopify";

    @Test
    void anOrderIsBookedWithNoBuyer() {
        shop.access().hideCustomerData();
        var order = paidOrder();

        sync();

        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.documents()).containsExactly("INV-000001 25.00");
        assertThat(books.document(INVOICE).path("buyer")).isNotEmpty().allMatch(JsonNode::isNull);
        assertThat(books.document(INVOICE).path("details")).isNotEmpty().allMatch(JsonNode::isNull);
    }

    @Test
    void theSweepFindsTheOrdersAndReadsEachOnce() {
        shop.access().hideCustomerData();
        paidOrder();
        paidOrder();
        loseWebhooks();

        world.sweep();
        world.sweep();

        assertThat(books.documents()).hasSize(2);
        assertThat(books.get("").at("/connection/state").asString()).isEqualTo("connected");
        assertThat(ordersRead()).hasSize(2);
    }

    @Test
    void whatIsShownOfAPartlyHiddenBuyerIsKept() {
        shop.access().deny("MailingAddress.name", "MailingAddress.address1", "Order.localizedFields");
        paidOrder();

        sync();

        JsonNode invoice = books.document(INVOICE);
        assertThat(invoice.at("/buyer/name").isNull()).isTrue();
        assertThat(invoice.at("/buyer/country").asString()).isEqualTo("US");
        assertThat(invoice.at("/details/email").asString()).isEqualTo("customer@example.com");
    }

    @Test
    void aDenialThatHasNoCodeIsKnownByItsWords() {
        shop.access().hideCustomerData();
        changeErrors(errors -> errors.forEach(error -> ((ObjectNode) error).remove("extensions")));
        paidOrder();

        sync();

        assertThat(books.documents()).containsExactly("INV-000001 25.00");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'path': ['order', 'note'], 'extensions': {'code': 'ACCESS_DENIED'}}",
                "{'path': ['order', 'lineItems', 'nodes', 0, 'variant'], 'extensions': {'code': 'ACCESS_DENIED'}}",
                "{'path': ['order', 'billingAddress'], 'extensions': {'code': 'INTERNAL_SERVER_ERROR'}}",
                "{'path': ['order', 'billingAddress'], 'message': 'Internal error.'}",
                "{'path': ['disputed', 'disputes'], 'message': 'Timeout'}",
                "{'message': 'This app is not approved to access the Order object.'}",
                "null"
            })
    void anyOtherErrorBesideTheDataSpoilsTheReply(String other) {
        shop.access().hideCustomerData();
        changeErrors(errors -> errors.add(Json.MAPPER.readTree(other.replace('\'', '"'))));
        var order = paidOrder();

        sync();

        assertThat(books.status(order)).isEqualTo("waiting");
        assertThat(books.feed()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Order.email",
                "Order.billingAddress",
                "Order.shippingAddress",
                "Order.localizedFields",
                "MailingAddress.name"
            })
    void whatBecomesHiddenIsNeitherBlankedNorAChangeOfBuyer(String field) {
        var order = shop.place(basket(item("MUG", 1, "25.00")).contact(contact -> contact.withTaxId("DE123")))
                .pay();
        sync();
        ObjectNode details = (ObjectNode) books.document(INVOICE).path("details");

        shop.access().deny(field);
        order.note("Ring twice");
        sync();

        assertThat(books.document(INVOICE).path("details")).isEqualTo(details.put("note", "Ring twice"));
        assertThat(books.order(order).toString()).doesNotContain(BUYER_CHANGED);

        shop.access().denyNothing();
        order.touch();
        sync();

        assertThat(books.data("document.updated")).hasSize(1);
        assertThat(books.order(order).toString()).doesNotContain(BUYER_CHANGED);
    }

    @Test
    void whatComesIntoViewFillsTheDetailsAndOnlyALaterChangeIsAChangeOfBuyer() {
        shop.access().hideCustomerData();
        var order = paidOrder();
        sync();

        shop.access().denyNothing();
        world.sweep();

        assertThat(books.document(INVOICE).at("/details/email").asString()).isEqualTo("customer@example.com");
        assertThat(books.document(INVOICE).path("buyer")).allMatch(JsonNode::isNull);
        assertThat(books.order(order).toString()).doesNotContain(BUYER_CHANGED);

        order.contact(contact -> contact.withBilling(Address.of("Someone Else")));
        sync();

        assertThat(books.order(order).toString()).contains(BUYER_CHANGED);
    }

    private PracticeOrder paidOrder() {
        return shop.place(item("MUG", 1, "25.00")).pay();
    }

    private void changeErrors(Consumer<ArrayNode> change) {
        world.ports().http().serve(shop.domain(), request -> {
            JsonNode reply = Json.MAPPER.readTree(((Http.Reply) Network.to(shop).send(request)).body());
            change.accept(reply.withArray("/errors"));
            return new Http.Reply(200, Map.of(), Json.write(reply));
        });
    }
}
