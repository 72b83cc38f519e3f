package dev.bookonce.tests.prestashop;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** PrestaShop's vouchers are one sum, and its credit slips say different things in different fields. */
class SlipsAndVouchersTest extends InARecordedPrestaShop {
    private List<String> taxesOf(int document) {
        return books.issued()
                .get(document)
                .path("taxes")
                .valueStream()
                .map(tax -> fields(tax, "rate", "net", "amount"))
                .toList();
    }

    @Test
    void aVoucherIsSpreadOverTheRatesAndFreeShippingTakesTheShippingOff() {
        play("two-rates-voucher", 1);
        play("free-shipping-and-amount-voucher", 1);

        assertThat(taxesOf(0)).containsExactly("0.19 38.65 7.35", "0.07 16.81 1.18");
        assertThat(books.lines("INV-000002")).containsExactly("product MUG 1 12.75", "product BOOK 1 17.12");
    }

    @Test
    void aVoucherOnOneProductLowersOnlyThatRate() {
        show("two-rates-voucher", 1);
        shop.row("orders", 4)
                .put("total_discounts_tax_incl", "10.70")
                .put("total_discounts_tax_excl", "10.00")
                .put("total_paid_tax_incl", "59.75")
                .put("total_paid_tax_excl", "51.08");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactly("0.19 42.40 8.06", "0.07 8.68 0.61");
    }

    @Test
    void wrappingAndAnEcotaxAreBookedAtTheirOwnRates() {
        show("two-rates-voucher", 1);
        shop.table("order_details").remove("5");
        shop.row("order_details", 6)
                .put("ecotax", "1.000000")
                .put("ecotax_tax_rate", "19.000")
                .put("total_price_tax_excl", "19.68")
                .put("total_price_tax_incl", "21.18");
        shop.row("orders", 4)
                .put("total_discounts_tax_incl", "0")
                .put("total_discounts_tax_excl", "0")
                .put("total_wrapping_tax_excl", "2.00")
                .put("total_wrapping_tax_incl", "2.38")
                .put("total_paid_tax_incl", "29.39")
                .put("total_paid_tax_excl", "26.58");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactly("0.07 18.68 1.31", "0.19 7.90 1.50");
    }

    @Test
    void wrappingAtARateBetweenThoseOfTheGoodsIsNoMixOfThem() {
        show("two-rates-voucher", 1);
        shop.copy("taxes", 1, 77).put("rate", "10.000");
        shop.row("orders", 4)
                .put("total_discounts_tax_incl", "0")
                .put("total_discounts_tax_excl", "0")
                .put("total_wrapping_tax_excl", "10.00")
                .put("total_wrapping_tax_incl", "11.00")
                .put("total_paid_tax_incl", "81.45")
                .put("total_paid_tax_excl", "71.08");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactlyInAnyOrder("0.19 42.40 8.06", "0.07 18.68 1.31", "0.1 10.00 1.00");
    }

    @Test
    void aLineThatWasPricedAnewIsBookedAtTheRateThatItBears() {
        show("card", 1);
        shop.row("order_details", 4).put("total_price_tax_incl", "30.00");
        shop.row("orders", 3).put("total_paid_tax_incl", "35.83");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactly("0.2 25.00 5.00", "0.19 4.90 0.93");
    }

    @Test
    void aRateThatTheMerchantHasJustMadeIsFound() {
        play("bank-transfer", 1);
        shop.copy("taxes", 1, 99).put("rate", "16.500");
        show("card", 1);
        shop.row("order_details", 4).put("total_price_tax_incl", "29.13");
        shop.row("orders", 3).put("total_paid_tax_incl", "34.96");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactly("0.165 25.00 4.13", "0.19 4.90 0.93");
    }

    @Test
    void aVoucherIsSpreadThoughRoundingEachUnitHasMovedTheTax() {
        show("two-rates-voucher", 1);
        shop.row("order_details", 5)
                .put("product_quantity", "700")
                .put("total_price_tax_excl", "791.00")
                .put("total_price_tax_incl", "945.00");
        shop.row("order_details", 6)
                .put("product_quantity", "30")
                .put("total_price_tax_excl", "560.40")
                .put("total_price_tax_incl", "599.70");
        shop.row("orders", 4)
                .put("total_discounts_tax_excl", "135.14")
                .put("total_discounts_tax_incl", "154.47")
                .put("total_paid_tax_excl", "1221.16")
                .put("total_paid_tax_incl", "1396.06");
        sweepTwice();

        assertThat(taxesOf(0)).containsExactly("0.19 716.80 139.53", "0.07 504.36 35.37");
    }

    @Test
    void aSlipsTaxFollowsItsLineWhereTheShopHasUsedALaterRate() {
        show("two-rates-voucher", 2);
        shop.row("order_slip", 4)
                .put("total_shipping_tax_incl", "5.83")
                .put("total_shipping_tax_excl", "5.03")
                .put("order_slip_type", "2");
        sweepTwice();

        assertThat(taxesOf(1)).containsExactly("0.19 17.40 3.31");
        assertThat(faults()).isEmpty();
    }

    @Test
    void documentsCarryTheShopsOwnNumbers() {
        play("edited-after-payment", 5);
        play("other-currency", 2);

        assertThat(books.issued())
                .map(document -> fields(document, "total", "shopNumber"))
                .containsExactly("70.45 12", "2.69 12", "14.87", "19.99", "5.83", "2.54 13", "39.14 21", "16.36 12");
    }

    @Test
    void aSlipIsBookedAtItsInvoicesRate() {
        play("other-currency", 2);

        assertThat(books.issued())
                .map(document -> fields(document, "total", "shopTotal"))
                .containsExactly("39.14 35.58", "16.36 14.87");
    }

    @ParameterizedTest
    @CsvSource({"book, -14.88/2.38, -14.88", "dismiss, -5.83/0.93, -5.83"})
    void aRefundAsAVoucherIsFoundByTheAuditAndIsForAPerson(String action, String lastDocument, String lastPayment) {
        play("partial-refunds", 7);
        assertThat(status()).isEqualTo("booked");

        faults();
        sweepTwice();
        assertThat(fields(hold(), "kind", "reason"))
                .startsWith("refund-unclear PrestaShop counts EUR 14.88 of \"Mug\"");

        resolve(action);
        assertThat(documents()).endsWith(lastDocument);
        assertThat(payments()).endsWith(lastPayment);
        assertThat(status()).isEqualTo("booked");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aSlipThatWasGivenAsAVoucherIsNotBookedAsPaidBack() {
        show("partial-refunds", 2);
        shop.row("cart_rules", 4).put("date_add", "2027-01-02 13:38:10");
        sweepTwice();

        assertThat(hold().path("reason").asString())
                .isEqualTo("Credit slip 7 of EUR 14.88 was given as the voucher V4C2O13, and not in money.");

        resolve("dismiss");
        assertBooks(List.of("100.20/14.12", "100.20", "BOOK 1 0, MUG 4 0", "booked"));
    }

    @Test
    void aUnitThatIsRefundedAsAVoucherDoesNotShipWhileThatIsUndecided() {
        show("partial-refunds", 2);
        shop.table("order_slip").clear();
        sweepTwice();
        play(steps("partial-refunds").get(2));

        assertThat(List.of(documents(), stock(), status()))
                .containsExactly("100.20/14.12", "BOOK 0 -1, MUG 0 -4", "held");
    }

    @Test
    void aSlipWhoseFiguresDoNotAgreeIsHeldAndTheOthersAreBooked() {
        show("two-rates-voucher", 4);
        shop.row("order_slip", 5)
                .put("order_slip_type", "2")
                .put("total_products_tax_incl", "9.00")
                .put("total_shipping_tax_incl", "1.00")
                .put("total_shipping_tax_excl", "0.84");
        sweepTwice();

        assertThat(hold().path("reason").asString())
                .isEqualTo(
                        "The figures of credit slip 5 do not agree: its lines come to EUR 15.88, and its totals say EUR 9.42.");
        assertThat(documents()).isEqualTo("63.99/8.53 -14.88/2.38 -7.00/0.46");
    }

    @Test
    void aSlipWithShippingCanLeaveOutTheVoucherThoughItsTypeDoesNotSaySo() {
        show("two-rates-voucher", 4);
        shop.row("order_slip", 5)
                .put("order_slip_type", "2")
                .put("total_shipping_tax_incl", "5.83")
                .put("total_shipping_tax_excl", "4.90");
        sweepTwice();

        assertThat(books.issued())
                .map(document -> fields(document, "total"))
                .containsExactly("63.99", "14.88", "14.25", "7.00");
        assertThat(status()).isEqualTo("booked");
    }

    @Test
    void slipsThatComeToACentMoreThanTheOrderLeaveNothingAtAnyRate() {
        show("card", 1);
        for (int id : List.of(90, 91)) {
            ObjectNode slip = Json.object()
                    .put("id", id)
                    .put("id_order", "3")
                    .put("order_slip_type", id == 90 ? "0" : "2")
                    .put("date_add", "2027-01-02 13:39:00")
                    .put("date_upd", "2027-01-02 13:39:00")
                    .put("amount", "14.875")
                    .put("total_products_tax_excl", "12.5")
                    .put("total_products_tax_incl", "14.875")
                    .put("total_shipping_tax_excl", id == 90 ? "0" : "4.90")
                    .put("total_shipping_tax_incl", id == 90 ? "0" : "5.83");
            slip.putObject("associations")
                    .putArray("order_slip_details")
                    .addObject()
                    .put("id_order_detail", "4")
                    .put("product_quantity", "1")
                    .put("amount_tax_excl", "12.50")
                    .put("amount_tax_incl", "14.88");
            shop.table("order_slip").put(String.valueOf(id), slip);
        }
        sweepTwice();

        assertBooks(List.of("35.58/5.68 -14.88/2.38 -20.70/3.30", "35.58 -14.88 -20.70", "", "booked"));
    }

    @ParameterizedTest
    @CsvSource({"0.01, 35.58/5.68 -0.01/0.00", "5.00, 35.58/5.68 -5.00/0.80"})
    void aSlipWithNoLinesIsForItsAmount(String amount, String documents) {
        show("card", 1);
        show("other-currency", 2);
        shop.table("orders").remove("22");
        shop.row("order_slip", 12)
                .put("id_order", "3")
                .put("order_slip_type", "2")
                .put("amount", amount)
                .put("total_products_tax_excl", "0")
                .put("total_products_tax_incl", "0")
                .remove("associations");
        orderId = "3";
        sweepTwice();

        assertBooks(List.of(documents, "35.58 -" + amount, "MUG 2 0", "booked"));
    }

    @Test
    void aSlipThatIsDeletedIsFoundByTheAudit() {
        play("two-rates-voucher", 4);
        String before = documents();
        shop.table("order_slip").remove("6");
        faults();
        sweepTwice();

        assertThat(hold().path("key").asString()).isEqualTo("refund-changed:6");
        assertThat(documents()).isEqualTo(before);
    }
}
