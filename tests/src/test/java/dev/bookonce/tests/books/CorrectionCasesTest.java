package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What edits, returns and refunds after the first invoice come to in documents. */
@ParameterizedClass
@EnumSource(Watching.class)
class CorrectionCasesTest extends BooksCase {

    @Test
    void anEditCreditsWhatItRemovesAndInvoicesWhatItAdds() {
        var order = shop.place(item("MUG", 5, "10.00"), item("POT", 2, "20.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1).add(item("TEA", 1, "10.00"))));

        assertThat(books.documents()).containsExactly("INV-000001 90.00", "CN-000001 10.00", "INV-000002 10.00");
        assertThat(books.document("CN-000001").path("corrects").toString()).isEqualTo("[\"INV-000001\"]");
        assertThat(fields(books.order(order), "status", "bookedTotal", "shopifyTotal"))
                .isEqualTo("booked 90.00 90.00");
    }

    @Test
    void aLaterDiscountIsOneCreditNoteAndNoStockMove() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        then(() -> order.edit(edit -> edit.discount("MUG", "20.00")));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 20.00");
        assertThat(books.moves()).containsExactly("MUG 1 0");
    }

    @Test
    void anExchangeGivesBothDocuments() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        then(
                order::fulfil,
                () -> order.openReturn()
                        .restock()
                        .exchangeFor(item("POT", 1, "250.00"))
                        .close());

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 100.00", "INV-000002 250.00");
        assertThat(books.stock()).containsExactly("POT 1 0");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void whatIsKeptBackIsAnAdjustmentOnTheCreditNote() {
        var order = shop.place(item("MUG", 1, "265.00")).pay();
        then(() -> order.refund(refund -> refund.units("MUG", 1).paying("261.00")));

        assertThat(books.documents()).containsExactly("INV-000001 265.00", "CN-000001 261.00");
        assertThat(kinds("CN-000001")).containsExactly("product 265.00", "adjustment -4.00");
        assertThat(books.document("CN-000001").path("refundId").asString())
                .isEqualTo(order.state().refunds().get(0).id());
    }

    @Test
    void whatIsKeptBackOfAReturnIsAnAdjustmentToo() {
        var order = shop.place(item("MUG", 1, "265.00")).pay();
        then(
                order::fulfil,
                order::openReturn,
                () -> order.lastReturn().refund(terms -> terms.paying("261.00")).close());

        assertThat(kinds("CN-000001")).containsExactly("product 265.00", "adjustment -4.00");
        assertThat(books.document("CN-000001").has("refundId")).isTrue();
    }

    @Test
    void aReturnFeeIsInvoiced() {
        var order = shop.place(item("MUG", 1, "50.00")).pay();
        then(
                order::fulfil,
                () -> order.openReturn().refund(terms -> terms.fee("5.00")).close());

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 50.00", "INV-000002 5.00");
        assertThat(kinds("INV-000002")).containsExactly("fee 5.00");
        assertThat(books.payments()).containsExactly("payment 50.00", "refund 45.00");
    }

    @Test
    void anAmountOnlyRefundIsCredited() {
        var order = shop.place(item("MUG", 1, "50.00")).pay();
        then(() -> order.refundAmount("7.00"));

        assertThat(kinds("CN-000001")).containsExactly("adjustment 7.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void anUnpaidReturnIsCreditedWithNoPayment() {
        configure(settings -> settings.put("invoiceOn", "created"));
        var order = shop.place(item("MUG", 1, "10.00"));
        then(order::fulfil, () -> order.openReturn().process().close());

        assertThat(books.documents()).containsExactly("INV-000001 10.00", "CN-000001 10.00");
        assertThat(books.payments()).isEmpty();
    }

    @Test
    void aPaybackOfAnEarlierCreditIsNotCreditedAgain() {
        var order = shop.place(item("MUG", 10, "10.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1)), order::payOut);

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00");
        assertThat(books.payments()).containsExactly("payment 100.00", "refund 10.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aPaybackThatAddsNoSaleIsNotCreditedAgain() {
        var order = shop.place(item("MUG", 10, "10.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1)), order::payOutWithoutSale);

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void whatAPayoutGivesBeyondTheEarlierCreditIsCredited() {
        var order = shop.place(item("MUG", 10, "10.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1)), () -> order.refundAmount("15.00"));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00", "CN-000002 5.00");
    }

    @Test
    void changeGivenForCashIsMoneyPaidBackAndNoCreditToTheCustomer() {
        Http asItIs = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            JsonNode reply = Json.MAPPER.readTree(((Http.Reply) asItIs.send(request)).body());
            reply.findParents("gateway").stream()
                    .filter(transaction ->
                            transaction.path("gateway").asString().equals("change"))
                    .forEach(transaction -> ((ObjectNode) transaction).put("kind", "CHANGE"));
            return new Http.Reply(200, Map.of(), Json.write(reply));
        });
        var order = shop.place(item("MUG", 1, "40.00")).pay("50.00", "cash").pay("10.00", "change");
        then(() -> order.refundAmount("5.00"));

        assertThat(books.documents()).containsExactly("INV-000001 40.00", "CN-000001 5.00");
        assertThat(books.payments()).containsExactly("payment 50.00", "refund 10.00", "refund 5.00");
    }
}
