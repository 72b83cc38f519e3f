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

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** What each kind of order comes to in documents. A name that starts with a letter and a number is a numbered case. */
@ParameterizedClass
@EnumSource(Watching.class)
class DocumentCasesTest extends BooksCase {

    @Test
    void aDiscountComesOffBeforeTax() {
        shop.place(basket(item("MUG", 1, "100.00")).discount("20.00").taxed("Sales tax", "0.1"))
                .pay();
        end();

        JsonNode invoice = books.document("INV-000001");
        assertThat(fields(invoice, "net", "tax", "total", "currency")).isEqualTo("80.00 8.00 88.00 USD");
        assertThat(taxes(invoice)).containsExactly("Sales tax 0.1 80.00 8.00");
    }

    @Test
    void includedTaxIsNotAddedAgain() {
        shop.place(basket(item("MUG", 1, "119.00"), shipping("11.90"))
                        .taxed("VAT", "0.19")
                        .taxesIncluded())
                .pay();
        end();

        assertThat(fields(books.document("INV-000001"), "net", "tax", "total")).isEqualTo("110.00 20.90 130.90");
        assertThat(books.lines("INV-000001")).containsExactly("product MUG 1 119.00", "shipping 0 11.90");
    }

    @Test
    void taxIsShopifysAndNotRateTimesBase() {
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
    void aFreeItemIsInvoicedAndReserved() {
        shop.place(item("MUG", 1, "25.00").discounted("25.00"));
        end();

        assertThat(books.documents()).containsExactly("INV-000001 0.00");
        assertThat(books.stock()).containsExactly("MUG 1 0");
    }

    @Test
    void tipsAndGiftCardsKeepTheirKindAndMoveNoStock() {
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
    void aGiftCardSpentIsAPaymentAndNotADiscount() {
        var order = shop.place(item("MUG", 1, "49.00"));
        then(() -> order.pay("20.00", "gift_card"), () -> order.pay("29.00", "shopify_payments"));

        assertThat(books.lines("INV-000001")).containsExactly("product MUG 1 49.00");
        assertThat(books.data("payment.*"))
                .map(payment -> fields(payment, "gateway", "amount"))
                .containsExactly("gift_card 20.00", "shopify_payments 29.00");
    }

    @Test
    void aLineWithNothingButATitleIsBooked() {
        var order =
                shop.place(basket(custom("Engraving", 1, "15.00")).anonymous()).pay();
        end();

        assertThat(fields(books.document("INV-000001").at("/lines/0"), "title", "sku", "total"))
                .isEqualTo("Engraving 15.00");
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.moves()).isEmpty();
    }

    @Test
    void theFirstInvoiceIsWhatWasDueAndNotWhatWeFirstSaw() {
        var order = shop.place(item("MUG", 1, "100.00")).pay();
        then(() -> order.edit(edit -> edit.add(item("TEA", 1, "20.00"))));

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "INV-000002 20.00");
    }

    @Test
    void theFirstInvoiceIsWhatWasDueAlsoWithinOneSecond() {
        shop.place(item("MUG", 1, "100.00"))
                .pay()
                .edit(edit -> edit.add(item("TEA", 1, "20.00")))
                .pay();
        end();

        assertThat(books.documents()).containsExactly("INV-000001 100.00", "INV-000002 20.00");
    }

    @Test
    void aTestOrderUsesNoNumber() {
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
}
