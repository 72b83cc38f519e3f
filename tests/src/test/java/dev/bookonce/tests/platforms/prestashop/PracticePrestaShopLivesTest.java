package dev.bookonce.tests.platforms.prestashop;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.prestashop.orders.PrestaShopStatus;
import dev.bookonce.practice.prestashop.orders.SlipForm;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.tests.platforms.InAReplayedShop;
import dev.bookonce.tests.platforms.ReplyLikeness;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The practice shop lives the lives that were recorded from the real PrestaShop, and must show the rows that it did. */
class PracticePrestaShopLivesTest extends AtThePracticePrestaShop {
    /** The practice shop rounds a voucher's value, and has no name for it. The recorded shop took cards through its module for cheques. */
    private static final ReplyLikeness LIKENESS = new ReplyLikeness(
            Pattern.compile(
                    ".*/(id|id_(?!order_state)\\w+|product_id|reference|order_reference|secure_key|\\w*date\\w*|\\w*number|transaction_id|module|payment|payment_method|shop_address|name|value|value_tax_excl)"),
            (name, value) -> value);

    private static final Pattern ROWS_OF_AN_ORDER =
            Pattern.compile("GET /(orders|order_(?!carriers)\\w+)\\?display=full&filter.*");
    private static final Item BOOK = item("BOOK", 1, "18.682243").titled("Book").taxed("MwSt. DE 7%", "0.07");
    private static final Item PARCEL = Item.shipping("4.90");
    private static final Item SOFA = item("SOFA", 1, "300.00").titled("Sofa");

    /** By resource, the latest that was recorded. A step has only the replies that changed. */
    private final Map<String, JsonNode> replies = new TreeMap<>();

    private List<PracticeOrder> cart;

    @Test
    void aCardOrderIsShippedAndDelivered() {
        checkout("card", goods(mugs(2), PARCEL).paid());
        step("card", 2, PracticeOrder::fulfil);
        step("card", 3, it -> shop.setStatus(it, PrestaShopStatus.DELIVERED));
    }

    @Test
    void aBankTransferComesInTwoParts() {
        checkout("bank-transfer", goods(mugs(1), PARCEL));
        step("bank-transfer", 2, it -> it.pay("10.00", "bank_deposit"));
        step("bank-transfer", 3, PracticeOrder::pay);
    }

    @Test
    void anUnpaidOrderKeepsItsLinesWhenItIsCancelled() {
        checkout("cancelled-unpaid", goods(mugs(1), PARCEL));
        step("cancelled-unpaid", 2, PracticeOrder::cancel);
    }

    @Test
    void aPaidOrderKeepsItsInvoiceAndItsPaymentWhenItIsCancelled() {
        checkout("cancelled-after-payment", goods(mugs(2), PARCEL).paid());
        step("cancelled-after-payment", 2, PracticeOrder::cancelWithoutRefund);
    }

    @Test
    void theStatusRefundedMakesNoSlip() {
        checkout("refunded-by-status", goods(mugs(2), PARCEL).paid());
        step("refunded-by-status", 2, it -> shop.setStatus(it, PrestaShopStatus.REFUNDED));
    }

    @Test
    void slipsCountOnTheLinesAndMoveNoDate() {
        String life = "partial-refunds";
        checkout(life, goods(mugs(5), BOOK, PARCEL).paid());
        step(life, 2, it -> it.refund(refund -> refund.units("MUG", 1, Refund.Restock.NO_RESTOCK)));
        step(life, 3, PracticeOrder::fulfil);
        step(life, 4, it -> it.refund("MUG", 1));
        step(
                life,
                5,
                it -> it.refund(refund ->
                        refund.units("MUG", 1, Refund.Restock.NO_RESTOCK).paying("5.00")));
        step(life, 6, it -> it.refund(Refunding::shipping));
        step(
                life,
                7,
                it -> shop.refund(
                        it,
                        SlipForm.NO_SLIP,
                        refund -> refund.units("MUG", 1, Refund.Restock.NO_RESTOCK)
                                .paying("14.88")));
        step(life, 8, it -> it.refund("BOOK", 1));
    }

    /** PrestaShop rounds the order's tax as one sum, so the mugs are given the odd cent. */
    @Test
    void aVoucherIsOneSumThatEachKindOfSlipTreatsInItsOwnWay() {
        String life = "two-rates-voucher";
        checkout(
                life,
                goods(mugs(3).discounted("3.75").taxed("MwSt. DE 19%", "0.19", "6.42"), BOOK.discounted("1.87"), PARCEL)
                        .paid());
        step(life, 2, it -> it.refund(refund -> refund.units("MUG", 1).paying("14.88")));
        step(life, 3, it -> shop.refundLessVoucher(it, "MUG", 1));
        step(
                life,
                4,
                it -> shop.refund(
                        it,
                        SlipForm.CHOSEN_AMOUNT,
                        refund -> refund.units("BOOK", 1).paying("7.00")));
    }

    @Test
    void freeShippingIsAVoucherTooAndTheShippingStays() {
        checkout(
                "free-shipping-and-amount-voucher",
                goods(
                                mugs(1).discounted("1.79").taxed("MwSt. DE 19%", "0.19", "2.04"),
                                BOOK.discounted("2.68"),
                                PARCEL.discounted("4.90"))
                        .paid());
    }

    @Test
    void anEditRewritesTheInvoice() {
        checkout("edited-after-payment", goods(mugs(3), BOOK, PARCEL).paid());
        cart.get(0).edit(edit -> edit.remove("MUG", 1));

        assertThat(get("/order_invoices?display=[number,total_paid_tax_incl]").toString())
                .isEqualTo("{\"order_invoices\":[{\"number\":\"1\",\"total_paid_tax_incl\":\"55.570000\"}]}");
    }

    @Test
    void aSplitCartIsPaidOnce() {
        cart = shop.placeSplit(
                goods(mugs(1), PARCEL).paid(),
                goods(SOFA, Item.shipping("20.00")).paid());
        assertAsRecorded("split-order", 1);
        step("split-order", 2, first -> cart.get(1).fulfil());
    }

    @Test
    void theFirstOrderOfASplitCartIsPaidAlone() {
        cart = shop.placeSplit(goods(mugs(1), PARCEL), goods(SOFA, Item.shipping("20.00")));
        assertAsRecorded("split-order-bank-transfer", 1);
        step("split-order-bank-transfer", 2, PracticeOrder::pay);
    }

    @Test
    void aSlipTakesTheRateOfItsOwnDay() {
        checkout(
                "other-currency",
                goods(item("MUG", 2, "13.75").titled("Mug"), Item.shipping("5.39"))
                        .currency("USD", "0.90909091")
                        .paid());
        step(
                "other-currency",
                2,
                it -> it.exchangeRate("0.83333333")
                        .refund(refund -> refund.units("MUG", 1).paying("16.36")));
    }

    private void checkout(String life, Basket basket) {
        cart = List.of(shop.place(basket));
        assertAsRecorded(life, 1);
    }

    private void step(String life, int number, Consumer<PracticeOrder> action) {
        JsonNode dates = get("/orders?display=[date_upd]");
        clock.advance(Duration.ofSeconds(2));
        action.accept(cart.get(0));
        JsonNode moved = assertAsRecorded(life, number).path("dateUpdMoved");
        assertThat(!get("/orders?display=[date_upd]").equals(dates))
                .as("step %d moves date_upd", number)
                .isEqualTo(moved.asBoolean());
    }

    private JsonNode assertAsRecorded(String life, int number) {
        JsonNode step = InAReplayedShop.recordings("prestashop/" + life).get(number - 1);
        step.path("replies")
                .forEachEntry((request, reply) -> ROWS_OF_AN_ORDER
                        .matcher(request)
                        .results()
                        .forEach(asked -> replies.put(asked.group(1), reply.path("body"))));
        assertThat(replies).hasSize(7);
        replies.forEach((resource, real) -> assertThat(
                        LIKENESS.differences(get("/" + resource + "?display=full&sort=" + sortOf(resource)), real))
                .as("%s after step %d", resource, number)
                .isEmpty());
        return step;
    }

    /** The real shop gave each order's history together. */
    private static String sortOf(String resource) {
        return resource.equals("order_histories") ? "[id_order_ASC,id_ASC]" : "[id_ASC]";
    }
}
