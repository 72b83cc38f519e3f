package dev.bookonce.tests.month;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.Checkout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each payment is cleared once, and each of Shopify's transactions goes to its own account. */
class ClearingTest extends InAMonth {
    private static final List<String> PAID_IN_TWO_PARTS =
            List.of("assets:bank 96.50", "revenue:goods -100.00", "expenses:payment-fees 3.50");

    private PracticeOrder sell(Basket basket) {
        PracticeOrder order = shop.place(basket).pay();
        sync();
        return order;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSecondPayoutOfOneChargeWaitsAndIsHeld(boolean underANewId) {
        PracticeOrder order = sell("100.00");
        String first = payOut();
        if (underANewId) {
            shop.payments().charge(order, "100.00");
        } else {
            shop.payments().repeat(first);
        }
        String second = payOut();
        assertThat(fields(payout(second), "status", "reason"))
                .isEqualTo("waiting Its charge of USD 100.00 for order #1001 has been booked already, with payout "
                        + first + ".");
        on("11-03");
        world.sweep();

        assertThat(payout(second).path("status").asString()).isEqualTo("held");
        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 96.80", "revenue:goods -100.00", "expenses:payment-fees 3.20");
        assertThat(audit()).singleElement().asString().startsWith("payout_differs");
        bookonce("payout", "dismiss", second, "--reason", "Shopify will take it back")
                .ok();
        assertThat(audit()).singleElement().asString().startsWith("note");
        bookonce("status").ok();
    }

    @Test
    void aChargebackIsBookedOnceThoughTwoPayoutsHaveIt() {
        shop.payments().add("CHARGEBACK_FEE", "-15.00");
        shop.payments().repeat(payOut());

        assertThat(payout(payOut()).path("reason").asString())
                .startsWith("Its fee of USD -15.00 has been booked already");
    }

    @Test
    void ofTwoWorkersThatEachBookAPayoutOfTheSameChargeOneIsRefused() {
        PracticeOrder order = sell("100.00");
        String slow = shop.payments().payOut();
        shop.payments().charge(order, "100.00");
        String quick = shop.payments().payOut();
        world.ports().table().onceBefore(WatchedTable::books, () -> {
            shop.payments().mark(slow, Status.SCHEDULED);
            world.sweep();
        });
        world.sweep();

        assertThat(books.data("payout.*"))
                .map(data -> data.path("payoutId").asString())
                .containsExactly(quick);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPaymentThatComesInTwoPartsIsClearedWithNoLoss(boolean inTwoPayouts) {
        PracticeOrder order = sell("100.00");
        shop.payments().charge(order, "60.00");
        if (inTwoPayouts) {
            payOut();
            assertThat(openItems(NOVEMBER)).containsExactly("payment #1001 40.00");
            assertThat(report(NOVEMBER).path("paymentsAwaitingPayout").asInt()).isOne();
        }
        shop.payments().charge(order, "40.00");
        payOut();

        assertThat(balances(NOVEMBER)).isEqualTo(PAID_IN_TWO_PARTS);
        assertThat(report(NOVEMBER).path("paymentsAwaitingPayout").asInt()).isZero();
        shop.payments().charge(order, "0.01");
        assertThat(payout(payOut()).path("status").asString()).isEqualTo("waiting");
    }

    @Test
    void ofAConvertedPaymentInTwoPartsOnlyWhatIsLeftOverIsAnExchangeDifference() {
        PracticeOrder order = sell(basket(item("MUG", 1, "100.00")).currency("EUR", "1.10"));
        shop.payments().charge(order, "66.00");
        payOut();
        shop.payments().charge(order, "45.00");
        payOut();

        assertThat(balances(NOVEMBER))
                .contains("expenses:exchange -1.00")
                .noneMatch(row -> row.startsWith("assets:clearing"));
    }

    @Test
    void inAThirdCurrencyAPartIsToldByTheLastPayoutsRate() {
        shop.payments().payOutIn("EUR", "0.80");
        sell("50.00");
        payOut();
        PracticeOrder order = sell("100.00");
        shop.payments().charge(order, "48.00");
        payOut();
        assertThat(openItems(NOVEMBER)).singleElement().asString().matches("payment #1002 (39\\.9\\d|40\\.0\\d)");
        shop.payments().charge(order, "32.00");
        payOut();

        assertThat(balances(NOVEMBER)).noneMatch(row -> row.matches("(assets:clearing|expenses:exchange).*"));
    }

    @ParameterizedTest
    @CsvSource({"0.80, 1", "0.50, 3"})
    void aFallOfThePayoutsRateLeavesNoPartOfASaleOpen(String rate, int sales) {
        shop.payments().payOutIn("EUR", "0.90");
        sell("100.00");
        payOut();
        shop.payments().convertingAt(rate);
        IntStream.range(0, sales).forEach(sale -> sell("100.00"));
        payOut();
        sell("100.00");
        payOut();

        assertThat(balances(NOVEMBER)).noneMatch(row -> row.matches("(assets:clearing|expenses:exchange).*"));
    }

    @Test
    void aForeignPayoutThatNearlyCancelsOutDoesNotSpoilTheNextOnesRate() {
        shop.payments().payOutIn("EUR", "0.78");
        PracticeOrder disputed = sell("100.00");
        payOut();
        shop.payments().convertingAt("0.80").add("DISPUTE_WITHDRAWAL", "-76.00", disputed);
        sell("100.00");
        payOut();
        sell("100.00");

        assertThat(fields(payout(payOut()).path("booked"), "amount", "shopAmount"))
                .isEqualTo("77.38 96.72");
        assertThat(openItems(NOVEMBER)).isEmpty();
    }

    @Test
    void amongOtherChargesThatTellTheRateFourFifthsOfAPaymentAreNotTakenForAllOfIt() {
        shop.payments().payOutIn("EUR", "0.80");
        sell("50.00");
        sell("30.00");
        shop.payments().charge(sell("100.00"), "64.00");
        payOut();

        assertThat(openItems(NOVEMBER)).containsExactly("payment #1003 20.00");
    }

    @ParameterizedTest
    @CsvSource({"62.40, 17.60", "72.00, 8.00"})
    void aLargePartThatWasTakenForTheWholeLeavesRoomForTheRestAndNoMore(String first, String rest) {
        shop.payments().payOutIn("EUR", "0.80");
        sell("50.00");
        payOut();
        PracticeOrder order = sell("100.00");
        shop.payments().charge(order, first);
        payOut();
        shop.payments().charge(order, rest);

        assertThat(payout(payOut()).at("/booked/shopAmount").asDouble()).isPositive();
        assertThat(openItems(NOVEMBER)).isEmpty();
        shop.payments().charge(order, first);
        assertThat(payout(payOut()).path("status").asString()).isEqualTo("waiting");
    }

    @Test
    void aRefundThatWasNeverBookedAndItsFailureCancelOutAndLeaveTheChargeAlone() {
        PracticeOrder order = sell("100.00");
        payOut();
        shop.payments().add("REFUND", "-100.00", order);
        payOut();
        shop.payments().add("REFUND_FAILURE", "100.00", order);
        payOut();
        on("11-03");
        world.sweep();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 96.80", "revenue:goods -100.00", "expenses:payment-fees 3.20");
        assertThat(openItems(NOVEMBER)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBookedRefundThatComesBackIsListedAndLeavesTheClearingAccountUnproven(boolean inALaterPayout) {
        PracticeOrder order = sell("100.00");
        order.refund("MUG", 1);
        sync();
        shop.payments().payments();
        if (inALaterPayout) {
            payOut();
        }
        shop.payments().add("REFUND_FAILURE", "100.00", order);
        payOut();
        on("12-02");

        assertThat(bookonce("close", "2026-11").lines())
                .contains(
                        "assets:clearing:shopify_payments | USD | -100.00 | -100.00 | agrees only with BookOnce's own list");
        assertThat(balances(NOVEMBER)).contains("assets:bank 96.80");
        assertThat(openItems(NOVEMBER)).containsExactly("unmatched #1001 -100.00");
    }

    @Test
    void oneCreditOfShopCashClearsThePaymentsOfSeveralOrdersAndADebitTheirRefund() {
        shop.place(item("MUG", 1, "50.00")).pay("12.00", "shop_cash").pay();
        PracticeOrder refunded = shop.place(item("CAP", 1, "8.00")).pay("8.00", "shop_cash");
        sync();
        payOut();
        assertThat(report(NOVEMBER).path("paymentsAwaitingPayout").asInt()).isEqualTo(2);
        refunded.refund(refund -> refund.units("CAP", 1).through("shop_cash"));
        sync();
        shop.payments().creditShopCash();
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 47.42", "revenue:goods -50.00", "expenses:payment-fees 2.58");
        assertThat(report(NOVEMBER).path("paymentsAwaitingPayout").asInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 25})
    void aPaymentThatIsBookedWhileItsPayoutIsBeingMatchedIsStillCleared(int hoursLater) {
        PracticeOrder order = shop.place(item("CAP", 1, "8.00"));
        sync();
        world.pass(Duration.ofMinutes(1));
        order.pay("8.00", "shop_cash").lagReads(1);
        sync();
        shop.payments().creditShopCash();
        String id = payOut();
        assertThat(payout(id).path("status").asString()).isEqualTo("waiting");
        world.pass(Duration.ofHours(hoursLater));

        world.ports()
                .table()
                .onceAfter(
                        writes -> writes.stream()
                                .anyMatch(write -> write.key().partition().contains("#payout#")),
                        () -> {
                            order.catchUp();
                            books.call("POST", "/orders/" + order.id() + "/retry", "")
                                    .ok();
                            world.process();
                        });
        IntStream.range(0, 4).forEach(round -> {
            world.sweep();
            world.pass(Duration.ofHours(hoursLater));
        });

        assertThat(payout(id).path("status").asString()).isEqualTo("booked");
        assertThat(openItems(NOVEMBER)).isEmpty();
    }

    @Test
    void aCreditThatNamesOnlyItsOrderClearsThatOrdersPaymentUnderItsOwnGateway() {
        PracticeOrder supplied = shop.place(item("MUG", 1, "70.00")).pay("70.00", "shopify_collective");
        PracticeOrder promoted =
                shop.place(item("CAP", 1, "30.00")).pay("5.00", "channel").pay("25.00", "paypal");
        sync();
        shop.payments()
                .add("SHOPIFY_COLLECTIVE_CREDIT", "70.00", supplied)
                .add("CHANNEL_PROMOTION_CREDIT", "5.00", promoted)
                .add("CHANNEL_PROMOTION_CREDIT", "2.00");
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:clearing:paypal 25.00",
                        "assets:bank 77.00",
                        "revenue:goods -100.00",
                        "expenses:other:channel_promotion_credit -2.00");
    }

    @Test
    void suchACreditDoesNotWaitForAHeldOrderWhosePaymentsAreAllBooked() {
        PracticeOrder held =
                shop.place(item("MUG", 1, "70.00")).fulfil().misbehave().addUnknownSale("1.00");
        sync();
        shop.payments().add("SHOPIFY_COLLECTIVE_CREDIT", "5.00", held);
        String id = payOut();
        on("11-02");
        world.sweep();

        assertThat(books.status(held)).isEqualTo("held");
        assertThat(fields(payout(id), "status", "reason")).isEqualTo("booked");
    }

    @Test
    void suchACreditWaitsForAnOrderThatCannotBeBookedHoweverLongThatTakes() {
        world.ports().table().breakWritesTo(key -> key.partition().endsWith("#documents"));
        PracticeOrder supplied = shop.place(item("MUG", 1, "70.00")).pay("70.00", "shopify_collective");
        sync();
        shop.payments().add("SHOPIFY_COLLECTIVE_CREDIT", "70.00", supplied);
        String id = payOut();
        on("11-04");
        world.sweep();
        assertThat(fields(payout(id), "status", "reason"))
                .isEqualTo("held It has payments of 1 order that are not booked yet.");

        world.ports().table().breakWritesTo(key -> false);
        on("11-05");
        world.sweep();
        assertThat(balances(NOVEMBER)).containsExactly("assets:bank 70.00", "revenue:goods -70.00");
    }

    @Test
    void theReversalOfSuchACreditClearsItsOrdersRefund() {
        PracticeOrder supplied = shop.place(item("MUG", 1, "70.00")).pay("70.00", "shopify_collective");
        sync();
        shop.payments().add("SHOPIFY_COLLECTIVE_CREDIT", "70.00", supplied);
        payOut();
        supplied.refund(refund -> refund.units("MUG", 1).through("shopify_collective"));
        sync();
        shop.payments().add("SHOPIFY_COLLECTIVE_CREDIT_REVERSAL", "-70.00", supplied);

        assertThat(fields(payout(payOut()), "status", "unmatched")).isEqualTo("booked 0");
        assertThat(balances(NOVEMBER)).isEmpty();
    }

    @Test
    void aMerchantOfRecordsTaxAndDutyAreNotTheShopsAndGoWithWhatIsWithheld() {
        PracticeOrder order = sell(basket(item("MUG", 1, "100.00").taxed("VAT", "0.20"), Item.duty("8.00"))
                .checkout(Checkout::byAMerchantOfRecord));
        assertThat(balances(NOVEMBER)).contains("liabilities:channel-tax -20.00", "liabilities:duties -8.00");
        shop.payments().add("IMPORT_TAX", "-20.00", order).add("CUSTOMS_DUTY", "-8.00", order);
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 95.99", "revenue:goods -100.00", "expenses:payment-fees 4.01");
        assertThat(report(NOVEMBER).at("/overall/0/ownTax").asString()).isEqualTo("0.00");
    }

    @Test
    void aLoanATransferAndEachOtherTypeHaveAnAccountThatCanBeMapped() {
        configure(settings -> settings.putObject("accounts").put("expenses:other:billing_debit", "4964"));
        sell("100.00");
        shop.payments()
                .add("LENDING_CAPITAL_REMITTANCE", "-26.00")
                .add("SHIPPING_LABEL", "-7.00")
                .add("BILLING_DEBIT", "-39.00")
                .add("BILLING_DEBIT_REVERSAL", "9.00")
                .add("BALANCE_TRANSFER_OUTBOUND", "-10.00");
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:bank 23.80",
                        "assets:transfers 10.00",
                        "liabilities:loans 26.00",
                        "revenue:goods -100.00",
                        "expenses:payment-fees 3.20",
                        "4964 30.00",
                        "expenses:other:shipping_label 7.00");
        assertThatThrownBy(() -> configure(
                        settings -> settings.putObject("accounts").put("expenses:other:BILLING_DEBIT", "4964")))
                .hasMessageContaining("That type's is expenses:other:billing_debit");
    }

    @Test
    void aForeignChargebackIsWorthWhatItsOrderWasAndComesBackAtThat() {
        shop.payments().payOutIn("EUR", "1");
        PracticeOrder order = sell(basket(item("MUG", 1, "100.00")).currency("EUR", "1.10"));
        shop.payments().charge(order, "100.00");
        payOut();
        shop.payments().add("DISPUTE_WITHDRAWAL", "-100.00", order);
        payOut();
        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:bank:EUR -3.52",
                        "revenue:goods -110.00",
                        "expenses:payment-fees 3.52",
                        "expenses:chargebacks 110.00");

        shop.payments()
                .charge(sell(basket(item("MUG", 1, "100.00")).currency("EUR", "1.25")), "100.00")
                .add("DISPUTE_REVERSAL", "100.00", order);
        payOut();
        assertThat(balances(NOVEMBER)).noneMatch(row -> row.startsWith("expenses:chargebacks"));
    }

    @Test
    void aChargebackOfAnOrderInTheShopsCurrencyIsWorthWhatItsPayoutWas() {
        shop.payments().payOutIn("EUR", "0.80");
        PracticeOrder order = sell("100.00");
        payOut();
        shop.payments().add("DISPUTE_WITHDRAWAL", "-80.00", order);
        payOut();

        assertThat(balances(NOVEMBER)).contains("expenses:chargebacks 100.00");
    }

    @Test
    void aPaymentThatShopifyPaymentsStillDoesNotHaveAfterAWeekIsAFault() {
        sell("10.00");
        sell("20.00");
        shop.payments().forget(moved -> "#1002".equals(moved.orderName()));
        on("11-07");
        assertThat(audit()).isEmpty();
        on("11-09");

        assertThat(audit())
                .containsExactly(
                        "payout_differs Open for over a week, in no payout that was read, and not waiting at Shopify Payments: 1 payment of 2026-11-01, of order #1002.");
        assertThat(audit("{\"dismiss\": true}")).singleElement().asString().startsWith("note");
    }

    @Test
    @Tag("slow")
    void beyondFiveThousandAPayoutsUnmatchedChargesAreOneOpenItem() {
        IntStream.range(0, 5003).forEach(i -> shop.payments().add("CHARGE", "1.00"));
        payOut();

        assertThat(openItems(NOVEMBER)).containsExactlyInAnyOrder("unmatched -5000.00", "rest -3.00");
        assertThat(balances(NOVEMBER))
                .containsExactly("assets:clearing:shopify_payments -5003.00", "assets:bank 5003.00");
    }
}
