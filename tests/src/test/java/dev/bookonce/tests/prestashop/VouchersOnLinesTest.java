package dev.bookonce.tests.prestashop;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Which lines a voucher lowers. Each order has the recorded shipping of 4.90, and the amounts of gifts and percentages are the real shop's. */
class VouchersOnLinesTest extends InARecordedPrestaShop {
    private static final int MUG = 5;
    private static final int BOOK = 6;
    private static final int VOUCHER = 2;
    private static final int TEN_PER_CENT = 1;
    private static final int FIVE_EUROS = 2;

    private int edits;

    /** Three mugs of 12.50 at 19% and a book of 18.68 at 7%, less 10%. */
    @BeforeEach
    void place() {
        show("two-rates-voucher", 1);
    }

    private void line(int id, int quantity, String net, String gross) {
        shop.row("order_details", id)
                .put("product_quantity", "" + quantity)
                .put("total_price_tax_excl", net)
                .put("total_price_tax_incl", gross);
    }

    private void add(String sku, int product, int quantity, String net, String gross) {
        shop.copy("order_details", MUG, 90 + product)
                .put("product_id", "" + product)
                .put("product_reference", sku);
        line(90 + product, quantity, net, gross);
    }

    private void voucher(int id, int rule, String net, String gross) {
        shop.copy("order_cart_rules", VOUCHER, id)
                .put("id_cart_rule", "" + rule)
                .put("value_tax_excl", net)
                .put("value", gross);
    }

    private void aPenIsFree(int id) {
        shop.copy("cart_rules", 3, 9).put("free_shipping", "0").put("gift_product", "3");
        voucher(id, 9, "1.134", "1.34946");
    }

    private void save(String discountNet, String discount, String net, String total) {
        shop.row("orders", 4)
                .put("total_discounts_tax_excl", discountNet)
                .put("total_discounts_tax_incl", discount)
                .put("total_paid_tax_excl", net)
                .put("total_paid_tax_incl", total)
                .put("date_upd", "2027-01-02 13:5" + edits++ + ":00");
        sweepTwice();
    }

    /** Of each document, the goods with their units and their price with tax. */
    private List<String> goods() {
        return books.issued().stream()
                .map(document -> document.path("number").asString())
                .map(number -> number.replaceAll("-.*", ": ")
                        + books.lines(number).stream()
                                .filter(line -> line.startsWith("product "))
                                .map(line -> line.replace("product ", ""))
                                .collect(joining(", ")))
                .toList();
    }

    private void keepOneMug() {
        shop.table("order_details").remove("" + BOOK);
        line(MUG, 1, "12.50", "14.88");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGiftIsFree(boolean ruleIsDeleted) {
        keepOneMug();
        add("PEN", 3, 1, "1.13", "1.35");
        aPenIsFree(VOUCHER);
        if (ruleIsDeleted) {
            shop.table("cart_rules").remove("9");
        }
        save("1.13", "1.35", "17.40", "20.70");

        assertThat(goods()).containsExactly("INV: MUG 1 14.87, PEN 1 0.00");
    }

    @Test
    void aGiftThatIsAddedLaterIsFreeThoughTheShopsTotalMovesByACent() {
        keepOneMug();
        save("0", "0", "17.40", "20.71");
        add("PEN", 3, 1, "1.13", "1.35");
        aPenIsFree(VOUCHER);
        save("1.13", "1.35", "17.40", "20.70");

        assertThat(goods()).containsExactly("INV: MUG 1 14.88", "CN: MUG 0 0.01", "INV: PEN 1 0.00");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aGiftIsOneUnitOfItsLineAndAPercentageIsOfWhatIsLeft() {
        line(MUG, 1, "12.50", "14.88");
        add("PEN", 3, 3, "3.40", "4.05");
        voucher(VOUCHER, TEN_PER_CENT, "3.3446", "3.757054");
        aPenIsFree(3);
        save("4.48", "5.11", "35.00", "39.63");

        assertThat(goods()).containsExactly("INV: MUG 1 13.39, BOOK 1 17.98, PEN 3 2.43");
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "3, 50", "-1, 50"})
    void aVoucherForOneProductStaysOnItAfterItsRuleIsDeleted(String product, String percent) {
        keepOneMug();
        add("PEN", 3, 1, "10.00", "11.90");
        shop.row("cart_rules", FIVE_EUROS).put("reduction_product", product).put("reduction_percent", percent);
        voucher(VOUCHER, FIVE_EUROS, "5.00", "5.95");
        save("5.00", "5.95", "22.40", "26.66");
        shop.table("cart_rules").clear();
        save("5.00", "5.95", "22.40", "26.66");

        assertThat(goods()).containsExactly("INV: MUG 1 14.88, PEN 1 5.95");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aRuleThatNowNamesAProductOfAnotherRateIsNotBelieved() {
        shop.row("cart_rules", FIVE_EUROS).put("reduction_product", "1");
        voucher(VOUCHER, FIVE_EUROS, "10.00", "10.70");
        save("10.00", "10.70", "51.08", "59.75");

        assertThat(goods()).containsExactly("INV: MUG 3 44.63, BOOK 1 9.29");
    }

    @Test
    void aVoucherForASelectionStaysAtItsRateAmongThree() {
        add("STAMP", 4, 1, "1.00", "1.00");
        shop.row("cart_rules", FIVE_EUROS).put("reduction_product", "-2");
        voucher(VOUCHER, FIVE_EUROS, "10.00", "10.70");
        save("10.00", "10.70", "52.08", "60.75");

        assertThat(goods()).containsExactly("INV: MUG 3 44.63, BOOK 1 9.29, STAMP 1 1.00");
    }

    @Test
    void aVoucherForASelectionOfTwoRatesTakesNoLineBelowZero() {
        add("STAMP", 4, 1, "1.00", "1.00");
        shop.row("cart_rules", FIVE_EUROS).put("reduction_product", "-2");
        voucher(VOUCHER, FIVE_EUROS, "19.68", "20.99");
        save("19.68", "20.99", "42.40", "50.46");

        assertThat(goods()).containsExactly("INV: MUG 3 44.63, BOOK 1 0.00, STAMP 1 0.00");
    }

    /** Half off a book at 7% and a stamp of 10.00 with no tax, and not off the mugs at 19%. */
    private void halfOffTheBookAndAStamp() {
        add("STAMP", 4, 1, "10.00", "10.00");
        shop.row("cart_rules", FIVE_EUROS).put("reduction_product", "-2").put("reduction_percent", "50");
        voucher(VOUCHER, FIVE_EUROS, "14.34", "14.9938");
    }

    @Test
    void aPercentageOfASelectionIsOnTheLinesThatItFitsAndStaysThereAfterItsRuleIsDeleted() {
        halfOffTheBookAndAStamp();
        save("14.34", "14.99", "56.74", "65.46");

        shop.table("cart_rules").clear();
        save("14.34", "14.99", "56.74", "65.46");

        assertThat(status()).isEqualTo("booked");
        assertThat(goods()).containsExactly("INV: MUG 3 44.63, BOOK 1 10.00, STAMP 1 5.00");
        assertThat(faults()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"book", "dismiss"})
    void aSplitBetweenThreeRatesThatNothingTellsIsHeld(String action) {
        halfOffTheBookAndAStamp();
        shop.table("cart_rules").clear();
        save("14.34", "14.99", "56.74", "65.46");

        assertThat(goods()).isEmpty();
        assertThat(hold().path("kind").asString()).isEqualTo("discount-unclear");
        assertThat(hold().toString()).containsPattern("[0-9.]+ at 19%, [0-9.]+ at 7%, [0-9.]+ untaxed");

        resolve(action);
        sweepTwice();

        assertThat(goods()).hasSize(action.equals("book") ? 1 : 0);
        assertThat(faults()).isEmpty();
    }

    @Test
    void aPercentageMovesNoLineThatAnEditLeavesAlone() {
        sweepTwice();
        add("CLIP", 4, 3, "6.40", "7.62");
        voucher(VOUCHER, TEN_PER_CENT, "6.26", "7.22");
        save("6.26", "7.22", "61.22", "70.84");

        assertThat(goods()).containsExactly("INV: MUG 3 40.17, BOOK 1 17.99", "INV: CLIP 3 6.85");
    }

    @Test
    void aFixedSumStaysWhereItWasIfTheTaxAtEachRateAllowsIt() {
        keepOneMug();
        voucher(VOUCHER, FIVE_EUROS, "5.00", "5.95");
        save("5.00", "5.95", "12.40", "14.76");
        add("PEN", 3, 1, "10.00", "11.90");
        save("5.00", "5.95", "22.40", "26.66");
        line(93, 2, "20.00", "23.80");
        save("5.00", "5.95", "32.40", "38.56");
        shop.table("order_details").remove("93");
        save("5.00", "5.95", "12.40", "14.76");

        assertThat(goods())
                .containsExactly("INV: MUG 1 8.93", "INV: PEN 1 11.90", "INV: PEN 1 11.90", "CN: PEN 2 23.80");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aFixedSumMovesWhereTheShopsTaxMovesToAnotherRate() {
        ObjectNode book = shop.row("order_details", BOOK);
        keepOneMug();
        voucher(VOUCHER, FIVE_EUROS, "4.201681", "5.00");
        save("4.20", "5.00", "13.20", "15.71");
        shop.table("order_details").put("" + BOOK, book);
        voucher(VOUCHER, FIVE_EUROS, "4.47", "5.00");
        save("4.47", "5.00", "31.61", "35.70");

        assertThat(goods()).containsExactly("INV: MUG 1 9.88", "INV: MUG 0 2.87, BOOK 1 17.12");
    }
}
