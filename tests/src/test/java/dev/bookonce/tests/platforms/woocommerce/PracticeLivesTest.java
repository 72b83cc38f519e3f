package dev.bookonce.tests.platforms.woocommerce;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.Reply;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The practice shop lives the lives that were recorded from the real WooCommerce, and must answer and announce as that did. */
class PracticeLivesTest extends AtThePracticeShop {
    private static final Item BOOK = item("BOOK", 1, "19.99").titled("Book").taxed("MwSt. 7%", "0.07");
    private static final Item PARCEL = shipping("4.90").titled("Parcel");

    private PracticeOrder order;

    @BeforeEach
    void subscribe() {
        shop.webhooks().subscribeAll(ADDRESS);
    }

    @Test
    void aCardOrderIsCompleted() {
        checkout("card-tax-exclusive", goods(mugs(2), PARCEL).paid());
        step("card-tax-exclusive/02-completed", PracticeOrder::fulfil);
    }

    @Test
    void aBankTransferIsOnHoldUntilItsMoneyComes() {
        checkout("bank-transfer", goods(mugs(1), PARCEL));
        step("bank-transfer/02-processing", it -> it.pay("20.71", "bacs"));
    }

    @Test
    void anUnpaidOrderKeepsItsLinesWhenItIsCancelled() {
        checkout("cancelled-bank-transfer", goods(mugs(1), PARCEL));
        step("cancelled-bank-transfer/02-cancelled", PracticeOrder::cancel);
    }

    @Test
    void aPaidOrderKeepsItsDateOfPaymentWhenItIsCancelled() {
        checkout("cancelled-after-payment", goods(mugs(2), PARCEL).paid());
        step("cancelled-after-payment/02-cancelled", PracticeOrder::cancelWithoutRefund);
    }

    @Test
    void aPendingOrderTakesNoStock() {
        order = shop.awaitCard(shop.place(goods(mugs(1), PARCEL)));
        assertAsRecorded("cancelled-unpaid/01-checkout");
        step("cancelled-unpaid/02-timed-out", PracticeOrder::cancel);
    }

    @Test
    void aDeclinedCardIsTriedAgainAndItsDisputeIsLost() {
        order = shop.place(goods(mugs(1), PARCEL)).declineCard();
        assertAsRecorded("failed-then-paid/01-declined");
        step("failed-then-paid/02-paid", PracticeOrder::pay);
        step("failed-then-paid/03-failed", it -> it.openChargeback().loseChargeback());
    }

    @Test
    void refundsLeaveTheLinesAlone() {
        checkout("partial-refunds", goods(mugs(3), BOOK, PARCEL).paid());
        step("partial-refunds/02-line-restocked", it -> it.refund("MUG", 1));
        step(
                "partial-refunds/03-line-not-restocked",
                it -> it.refund(refund -> refund.units("MUG", 1, Refund.Restock.NO_RESTOCK)));
        step("partial-refunds/04-amount-only", it -> it.refundAmount("5.00"));
        step("partial-refunds/05-shipping", it -> it.refund(Refunding::shipping));
        step(
                "partial-refunds/06-amount-differs",
                it -> it.refund(refund ->
                        refund.units("BOOK", 1, Refund.Restock.NO_RESTOCK).paying("15.00")));
    }

    @Test
    void aRefundOfTheWholeSumSetsTheStatus() {
        checkout("full-refund-by-status", goods(mugs(2), PARCEL).paid());
        step("full-refund-by-status/02-refunded", it -> it.refundAmount("35.58"));
    }

    @Test
    void aDeletedRefundKeepsItsRestock() {
        checkout("refund-deleted", goods(mugs(2), PARCEL).paid());
        step("refund-deleted/02-refund", it -> it.refund("MUG", 1));
        step("refund-deleted/03-deleted-on-screen", shop::deleteRefund);
    }

    @Test
    void aRefundIsVisibleUntilItsGatewayDeclinesIt() {
        checkout("refund-declined", goods(mugs(2), PARCEL).paid());
        order.quietly().refund(refund -> refund.units("MUG", 1).pending());
        JsonNode meanwhile = recorded("refund-declined/02-declined.json")
                .path("repliesMeanwhile")
                .path("GET /orders/60/refunds?dp=6");
        JsonNode refunds = get("/orders/" + order.id() + "/refunds?dp=6");

        assertAlike("meanwhile", refunds, meanwhile.path("body"));
        assertThat(refunds.at("/0/refunded_payment")).isEqualTo(meanwhile.at("/body/0/refunded_payment"));
        step("refund-declined/02-declined", it -> it.quietly().failRefund());
    }

    @Test
    void anEditOverwritesTheLinesAndTheTotal() {
        checkout("edited-after-payment", goods(mugs(3), BOOK, PARCEL).paid());
        step(
                "edited-after-payment/07-processing",
                it -> it.edit(edit -> edit.remove("MUG", 1)
                        .remove("BOOK", 1)
                        .add(item("PEN", 2, "1.13").titled("Pen & ink"))));
    }

    @Test
    void anOrderIsTrashedRestoredAndDeleted() {
        checkout("trash-restore-delete", goods(mugs(1), PARCEL).paid());
        step("trash-restore-delete/02-trashed", shop::trash);
        step("trash-restore-delete/03-restored", shop::restore);
        step("trash-restore-delete/04-trashed-by-api", shop::trash);
        step("trash-restore-delete/05-deleted", PracticeOrder::delete);
    }

    @Test
    void pricesThatIncludeTaxAreStoredUnrounded() {
        checkout(
                "tax-inclusive-two-rates-coupon",
                goods(
                                mugs(3).discounted("3.75"),
                                BOOK.discounted("2.00"),
                                shipping("5.83").titled("Parcel"))
                        .taxesIncluded()
                        .paid());
        step("tax-inclusive-two-rates-coupon/02-refund", it -> it.refund("MUG", 1));
    }

    @Test
    void aVirtualProductTakesNoStock() {
        checkout(
                "virtual-product",
                goods(item("COURSE", 1, "49.00").titled("Course").with(Product.Trait.NO_SHIPPING))
                        .paid());
    }

    @Test
    void anOrderInAnotherCurrencyHasNoRateWithoutAPlugin() {
        shop.site().removeCurrencyPlugin();
        checkout("other-currency", goods(mugs(2), PARCEL).currency("USD", "0.9").paid());

        assertThat(get("/orders/" + order.id()).path("meta_data").toString()).doesNotContain("rate");
    }

    private static Item mugs(int quantity) {
        return item("MUG", quantity, "12.50").titled("Mug");
    }

    private static Basket goods(Item... items) {
        return basket(items).taxed("MwSt. 19%", "0.19");
    }

    private void checkout(String life, Basket basket) {
        order = shop.place(basket);
        assertAsRecorded(life + "/01-checkout");
    }

    private void step(String name, Consumer<PracticeOrder> action) {
        JsonNode modified = modified();
        clock.advance(Duration.ofSeconds(2));
        action.accept(order);
        JsonNode moved = assertAsRecorded(name).path("dateModifiedMoved");
        if (moved.isBoolean()) {
            assertThat(!modified().equals(modified))
                    .as("%s moves date_modified", name)
                    .isEqualTo(moved.asBoolean());
        }
    }

    private JsonNode modified() {
        return get("/orders/" + order.id()).path("date_modified_gmt");
    }

    private JsonNode assertAsRecorded(String name) {
        JsonNode step = recorded(name + ".json");
        step.path("replies").forEachEntry((call, real) -> {
            if (!call.contains("/notes")) {
                Reply reply = call("GET", call.replaceFirst("GET /orders/\\d+", "/orders/" + order.id()), "");
                assertThat(reply.status())
                        .as("%s: %s", name, call)
                        .isEqualTo(real.path("status").asInt());
                assertAlike(name + ": " + call, json(reply), real.path("body"));
            }
        });
        assertWebhooks(name, step.path("webhooks"));
        return step;
    }

    private void assertWebhooks(String name, JsonNode real) {
        Map<String, SignedWebhook> sent = shop.drainWebhooks().stream()
                .collect(Collectors.toMap(each -> each.headers().get("X-WC-Webhook-Topic"), each -> each));
        assertThat(sent).as("the webhooks of %s", name).hasSize(real.size());
        for (JsonNode webhook : real) {
            Map<String, String> headers = webhook.path("headers")
                    .valueStream()
                    .map(line -> line.asString().split(": ", 2))
                    .filter(header -> header[0].startsWith("X-WC-"))
                    .collect(Collectors.toMap(header -> header[0], header -> header[1]));
            String topic = headers.get("X-WC-Webhook-Topic");
            assertThat(sent).as(name).containsKey(topic);
            assertThat(sent.get(topic).headers().keySet()).containsAll(headers.keySet());
            assertAlike(
                    name + ": " + topic,
                    Json.MAPPER.readTree(sent.get(topic).body()),
                    Json.MAPPER.readTree(webhook.path("body").asString()));
        }
    }

    private static void assertAlike(String what, JsonNode practice, JsonNode real) {
        assertThat(Likeness.differences(practice, real)).as(what).isEmpty();
    }
}
