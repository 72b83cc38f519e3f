package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.additionalFee;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.platform.Http;
import dev.bookonce.platform.Json;
import dev.bookonce.tests.world.Network;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What each kind of order comes to in documents. A name that starts with a letter and a number is a numbered case. */
@ParameterizedClass
@EnumSource(Watching.class)
class DocumentCasesTest extends BooksCase {

    @Test
    void b1ADiscountComesOffBeforeTax() {
        shop.place(basket(item("MUG", 1, "100.00")).discount("20.00").taxed("Sales tax", "0.1"))
                .pay();
        end();

        JsonNode invoice = books.document("INV-000001");
        assertThat(fields(invoice, "net", "tax", "total", "currency")).isEqualTo("80.00 8.00 88.00 USD");
        assertThat(taxes(invoice)).containsExactly("Sales tax 0.1 80.00 8.00");
    }

    @Test
    void b2IncludedTaxIsNotAddedAgain() {
        shop.place(basket(item("MUG", 1, "119.00"), shipping("11.90"))
                        .taxed("VAT", "0.19")
                        .taxesIncluded())
                .pay();
        end();

        assertThat(fields(books.document("INV-000001"), "net", "tax", "total")).isEqualTo("110.00 20.90 130.90");
        assertThat(books.lines("INV-000001")).containsExactly("product MUG 1 119.00", "shipping 0 11.90");
    }

    @Test
    void b3TaxIsShopifysAndNotRateTimesBase() {
        shop.place(
                        item("MUG", 1, "87.20").taxed("Tax", "0.1", "8.73"),
                        item("TEA", 1, "87.20").taxed("Tax", "0.1", "8.72"))
                .pay();
        end();

        assertThat(taxes(books.document("INV-000001"))).containsExactly("Tax 0.1 174.40 17.45");
    }

    @Test
    void taxIsBrokenDownByTitleAndRate() {
        shop.place(
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("TEA", 1, "10.00").taxed("VAT", "0.07").taxed("City", "0.01"))
                .pay();
        end();

        assertThat(taxes(books.document("INV-000001")))
                .containsExactly("VAT 0.19 100.00 19.00", "VAT 0.07 10.00 0.70", "City 0.01 10.00 0.10");
    }

    @Test
    void aCreditNoteTakesBackTheTaxOfItsOwnLines() {
        var order = shop.place(
                        item("MUG", 1, "100.00").taxed("VAT", "0.19"),
                        item("TEA", 1, "10.00").taxed("VAT", "0.07"))
                .pay();
        then(() -> order.refund("TEA", 1));

        assertThat(taxes(books.document("CN-000001"))).containsExactly("VAT 0.07 10.00 0.70");
    }

    @Test
    void b4AFreeItemIsInvoicedAndReserved() {
        shop.place(item("MUG", 1, "25.00").discounted("25.00"));
        end();

        assertThat(books.documents()).containsExactly("INV-000001 0.00");
        assertThat(books.stock()).containsExactly("MUG 1 0");
    }

    @Test
    void b5TipsAndGiftCardsKeepTheirKindAndMoveNoStock() {
        shop.place(item("MUG", 1, "40.00"), tip("4.00"), giftCard("20.00")).pay();
        end();

        assertThat(kinds("INV-000001")).containsExactlyInAnyOrder("product 40.00", "tip 4.00", "gift_card 20.00");
        assertThat(books.moves()).containsExactly("MUG 1 0");
    }

    @Test
    void dutiesAndFeesKeepTheirKind() {
        shop.place(item("MUG", 1, "40.00"), duty("3.00"), additionalFee("Import", "1.50"))
                .pay();
        end();

        assertThat(kinds("INV-000001")).containsExactlyInAnyOrder("product 40.00", "duty 3.00", "additional_fee 1.50");
    }

    @Test
    void b6AGiftCardSpentIsAPaymentAndNotADiscount() {
        var order = shop.place(item("MUG", 1, "49.00"));
        then(() -> order.pay("20.00", "gift_card"), () -> order.pay("29.00", "shopify_payments"));

        assertThat(books.lines("INV-000001")).containsExactly("product MUG 1 49.00");
        assertThat(books.data("payment.*"))
                .map(payment -> fields(payment, "gateway", "amount"))
                .containsExactly("gift_card 20.00", "shopify_payments 29.00");
    }

    @Test
    void b7ALineWithNothingButATitleIsBooked() {
        var order =
                shop.place(basket(custom("Engraving", 1, "15.00")).anonymous()).pay();
        end();

        assertThat(fields(books.document("INV-000001").at("/lines/0"), "title", "sku", "total"))
                .isEqualTo("Engraving 15.00");
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.moves()).isEmpty();
    }

    @Test
    void b8AnEditCreditsWhatItRemovesAndInvoicesWhatItAdds() {
        var order = shop.place(item("MUG", 5, "10.00"), item("POT", 2, "20.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1).add(item("TEA", 1, "10.00"))));

        assertThat(books.documents()).containsExactly("INV-000001 90.00", "CN-000001 10.00", "INV-000002 10.00");
        assertThat(books.document("CN-000001").path("corrects").toString()).isEqualTo("[\"INV-000001\"]");
        assertThat(fields(books.order(order), "status", "bookedTotal", "shopifyTotal"))
                .isEqualTo("booked 90.00 90.00");
    }

    @Test
    void b9ALaterDiscountIsOneCreditNoteAndNoStockMove() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        then(() -> order.edit(edit -> edit.discount("MUG", "20.00")));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 20.00");
        assertThat(books.moves()).containsExactly("MUG 1 0");
    }

    @Test
    void b10AnExchangeGivesBothDocuments() {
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
    void b13WhatIsKeptBackIsAnAdjustmentOnTheCreditNote() {
        var order = shop.place(item("MUG", 1, "265.00")).pay();
        then(() -> order.refund(refund -> refund.units("MUG", 1).paying("261.00")));

        assertThat(books.documents()).containsExactly("INV-000001 265.00", "CN-000001 261.00");
        assertThat(kinds("CN-000001")).containsExactly("product 265.00", "adjustment -4.00");
        assertThat(books.document("CN-000001").path("refundId").asString())
                .isEqualTo(order.state().refunds().get(0).id());
    }

    @Test
    void b13AlsoWhenTheGoodsComeBackByAReturn() {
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
    void b14AnUnpaidReturnIsCreditedWithNoPayment() {
        configure(settings -> settings.put("invoiceOn", "created"));
        var order = shop.place(item("MUG", 1, "10.00"));
        then(order::fulfil, () -> order.openReturn().process().close());

        assertThat(books.documents()).containsExactly("INV-000001 10.00", "CN-000001 10.00");
        assertThat(books.payments()).isEmpty();
    }

    @Test
    void b25APayoutOfAnEarlierCreditIsNotCreditedAgain() {
        var order = shop.place(item("MUG", 10, "10.00")).pay();
        then(() -> order.edit(edit -> edit.remove("MUG", 1)), order::payOut);

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "CN-000001 10.00");
        assertThat(books.payments()).containsExactly("payment 100.00", "refund 10.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void b25AlsoWhenThePayoutAddsNoSale() {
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
            return new Http.Reply(200, null, Json.write(reply));
        });
        var order = shop.place(item("MUG", 1, "40.00")).pay("50.00", "cash").pay("10.00", "change");
        then(() -> order.refundAmount("5.00"));

        assertThat(books.documents()).containsExactly("INV-000001 40.00", "CN-000001 5.00");
        assertThat(books.payments()).containsExactly("payment 50.00", "refund 10.00", "refund 5.00");
    }

    @Test
    void b26TheFirstInvoiceIsWhatWasDueAndNotWhatWeFirstSaw() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        then(() -> order.edit(edit -> edit.add(item("TEA", 1, "20.00"))));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "INV-000002 20.00");
    }

    @Test
    void b26AlsoWithinOneSecond() {
        shop.place(item("MUG", 1, "100.00"))
                .pay()
                .edit(edit -> edit.add(item("TEA", 1, "20.00")))
                .pay();
        end();

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "INV-000002 20.00");
    }

    @Test
    void b27ATestOrderUsesNoNumber() {
        var test = shop.place(basket(item("MUG", 1, "10.00")).test()).pay();
        then(() -> shop.place(item("MUG", 1, "20.00")).pay());

        assertThat(books.status(test)).isEqualTo("skipped");
        assertThat(books.documents()).containsExactly("INV-000001 20.00");
        assertThat(books.stock()).containsExactly("MUG 1 0");
    }

    private static List<String> taxes(JsonNode document) {
        return document.path("taxes")
                .valueStream()
                .map(tax -> fields(tax, "title", "rate", "net", "amount"))
                .toList();
    }

    private List<String> kinds(String number) {
        return books.document(number)
                .path("lines")
                .valueStream()
                .map(line -> fields(line, "kind", "total"))
                .toList();
    }
}
