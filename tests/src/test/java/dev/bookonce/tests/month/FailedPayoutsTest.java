package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A failed payout undoes only its transfer. The fee is 2.9% and 0.30 on a charge, and 15.00 on a chargeback. */
class FailedPayoutsTest extends InAMonth {
    private static final String JANUARY = "from=2027-01-01&to=2027-01-31";
    private static final List<String> PAID_OUT_ONCE =
            List.of("assets:bank 96.80", "revenue:goods -100.00", "expenses:payment-fees 3.20");

    enum Return {
        AS_ITS_TRANSACTIONS,
        AS_ONE_SUM
    }

    private void fail(String id, Return way) {
        if (way == Return.AS_ONE_SUM) {
            shop.payments().failAsOneSum(id);
        } else {
            shop.payments().mark(id, Status.FAILED);
        }
    }

    private void sweepFor(int days) {
        world.pass(Duration.ofDays(days));
        IntStream.range(0, 3).forEach(run -> world.sweep());
    }

    @ParameterizedTest
    @EnumSource
    void decembersFeesAndChargebackStayOnceWhenItsLastPayoutFailsInJanuary(Return way) {
        on("12-31");
        shop.payments().chargeback(sell("100.00"), "40.00");
        String failed = payOut();
        world.pass(Duration.ofDays(2));
        fail(failed, way);
        world.sweep();

        assertThat(balances(JANUARY))
                .containsExactly(
                        "assets:clearing:shopify_payments 41.80",
                        "revenue:goods -100.00",
                        "expenses:payment-fees 18.20",
                        "expenses:chargebacks 40.00");
        assertThat(openItems(JANUARY)).containsExactly("failed 41.80");
        sell("10.00");
        String again = payOut();

        assertThat(balances(DECEMBER))
                .containsExactly(
                        "assets:bank 41.80",
                        "revenue:goods -100.00",
                        "expenses:payment-fees 18.20",
                        "expenses:chargebacks 40.00");
        assertThat(balances(JANUARY))
                .containsExactly(
                        "assets:bank 51.21",
                        "revenue:goods -110.00",
                        "expenses:payment-fees 18.79",
                        "expenses:chargebacks 40.00");
        assertThat(openItems(JANUARY)).isEmpty();
        assertThat(bookonce("order", "1001").ok()).contains(failed + " (failed)");
        assertThat(books.get("/payout-transactions?" + DECEMBER).findValuesAsString("payoutFailed"))
                .containsOnly("false");
        assertThat(bookonce("payout", "show", failed).ok())
                .contains(
                        "It was found to have failed on 2027-01-02. The bank declined it. Its money was paid again in payout "
                                + again + ".");
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aFailureAfterMonthsIsFoundByItsMoney(Return way) {
        sell("100.00");
        String failed = payOut();
        sweepFor(45);
        fail(failed, way);
        payOut();
        world.sweep();

        assertThat(balances(DECEMBER)).isEqualTo(PAID_OUT_ONCE);
        assertThat(audit()).isEmpty();
        bookonce("status").ok();
    }

    @ParameterizedTest
    @EnumSource
    void oneThatFailsAndIsPaidAgainUnseenIsNotInTheBankTwiceAtTheMonthsEnd(Return way) {
        on("11-25");
        sell("100.00");
        String failed = payOut();
        on("11-27");
        fail(failed, way);
        on("11-28");
        sell("50.00");
        shop.payments().payOut();
        on("12-04");
        bookonce("close", "2026-11").ok();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 145.05", "revenue:goods -150.00", "expenses:payment-fees 4.95");
    }

    @Test
    void aLaterPayoutThatIsHeldOrUnderWayDoesNotMoveItsDay() {
        on("11-25");
        sell("100.00");
        String failed = payOut();
        on("11-27");
        shop.payments().add("SHIPPING_LABEL", "-5.00").misstate(shop.payments().payOut(), "1.00");
        shop.payments().add("SHIPPING_LABEL", "-6.00").schedulePayout();
        world.sweep();
        on("12-03");
        fail(failed, Return.AS_ONE_SUM);
        world.sweep();

        assertThat(books.data("payout.reversed"))
                .map(data -> data.path("date").asString())
                .containsExactly("2026-12-03");
    }

    @Test
    void aCreditWhosePaymentWasBookedOnlyAfterItsPayoutFailedIsStillPaidOnlyAgain() {
        PracticeOrder supplied = shop.place(item("MUG", 1, "70.00"));
        sync();
        shop.payments().add("SHOPIFY_COLLECTIVE_CREDIT", "70.00", supplied);
        String failed = payOut();
        sweepFor(1);
        fail(failed, Return.AS_ITS_TRANSACTIONS);
        supplied.pay("70.00", "shopify_collective");
        sync();

        assertThat(fields(payout(payOut()).at("/booked/lines/0"), "name", "failedPayoutId", "amount"))
                .isEqualTo("TRANSFER_FAILURE " + failed + " 70.00");
    }

    @ParameterizedTest
    @EnumSource
    void aBackFillThatReachesOneWhoseMoneyHasComeAgainLeavesNothingOpen(Return way) {
        configure(settings -> settings.put("bookFrom", "2026-11-10T05:00:00Z"));
        on("11-08");
        sell("100.00");
        String failed = payOut();
        on("11-11");
        fail(failed, way);
        payOut();
        sweepFor(2);
        books.call("POST", "/backfill", "{\"from\": \"2026-11-01\"}").ok();
        world.runJobs();
        sweepFor(2);

        assertThat(balances(NOVEMBER)).isEqualTo(PAID_OUT_ONCE);
        assertThat(openItems(NOVEMBER)).isEmpty();
    }

    @Test
    void aFailureAfterMonthsIsFoundByTheAuditThoughNothingIsPaidAgain() {
        sell("100.00");
        String failed = payOut();
        sweepFor(45);
        fail(failed, Return.AS_ONE_SUM);

        assertThat(audit()).singleElement().asString().startsWith("note").endsWith("has yet to be reversed.");
        world.sweep();
        assertThat(openItems(DECEMBER)).containsExactly("failed 96.80");
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void oneThatFailsBeforeItIsBookedNeverReachesTheBank(Return way) {
        sell("100.00");
        String failed = shop.payments().schedulePayout();
        world.sweep();
        fail(failed, way);
        world.sweep();
        on("12-02");
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:clearing:shopify_payments 96.80",
                        "revenue:goods -100.00",
                        "expenses:payment-fees 3.20");
        assertThat(balances(DECEMBER)).isEqualTo(PAID_OUT_ONCE);
        assertThat(bookonce("payout", "list").lines())
                .anyMatch(line -> line.startsWith(failed) && line.contains("| failed |"));
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void oneThatGoesScheduledFailedPaidIsBookedAndCanFailAndBePaidOnceMore(Return way) {
        sell("100.00");
        String id = shop.payments().schedulePayout();
        for (int round = 0; round < 2; round++) {
            world.sweep();
            fail(id, way);
            world.sweep();
            assertThat(balances(NOVEMBER)).noneMatch(row -> row.startsWith("assets:bank"));
            shop.payments().mark(id, Status.PAID);
            world.sweep();
            assertThat(balances(NOVEMBER)).isEqualTo(PAID_OUT_ONCE);
        }
        assertThat(payout(id).path("status").asString()).isEqualTo("booked");
        assertThat(books.feed()).map(entry -> entry.path("id")).doesNotHaveDuplicates();
        assertThat(audit()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "AS_ITS_TRANSACTIONS, AS_ITS_TRANSACTIONS",
        "AS_ITS_TRANSACTIONS, AS_ONE_SUM",
        "AS_ONE_SUM, AS_ITS_TRANSACTIONS",
        "AS_ONE_SUM, AS_ONE_SUM"
    })
    void thePayoutThatPaysItAgainCanFailToo(Return first, Return second) {
        sell("100.00");
        shop.payments().add("SHIPPING_LABEL", "-5.00");
        fail(payOut(), first);
        shop.payments().add("SHIPPING_LABEL", "-5.00");
        fail(payOut(), second);
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly(
                        "assets:bank 86.80",
                        "revenue:goods -100.00",
                        "expenses:payment-fees 3.20",
                        "expenses:other:shipping_label 10.00");
        assertThat(openItems(NOVEMBER)).isEmpty();
    }

    @Test
    void theMoneyOfTwoCanComeAsOneSum() {
        sell("100.00");
        String first = payOut();
        sell("50.00");
        String second = payOut();
        fail(first, Return.AS_ONE_SUM);
        fail(second, Return.AS_ONE_SUM);
        shop.payments().add("TRANSFER_FAILURE", "145.05");
        world.sweep();
        shop.payments()
                .forget(moved -> moved.type().equals("TRANSFER_FAILURE")
                        && moved.amount().intValue() < 100);
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank 145.05", "revenue:goods -150.00", "expenses:payment-fees 4.95");
    }

    @Test
    void inAForeignCurrencyItComesAgainAtWhatItWasWorth() {
        shop.payments().payOutIn("EUR", "0.80");
        sell("100.00");
        fail(payOut(), Return.AS_ONE_SUM);
        payOut();

        assertThat(balances(NOVEMBER))
                .containsExactly("assets:bank:EUR 96.72", "revenue:goods -100.00", "expenses:payment-fees 3.28");
    }

    @Test
    void theMoneyOfOneFromBeforeTheBooksIsBookedAfterADayAndListed() {
        shop.payments().add("TRANSFER_FAILURE", "70.00");
        String id = payOut();
        assertThat(fields(payout(id), "status", "reason"))
                .isEqualTo(
                        "waiting It pays USD 70.00 of a failed payout again, and the books have none of that amount.");
        sweepFor(2);

        assertThat(balances(NOVEMBER)).containsExactly("assets:clearing:shopify_payments -70.00", "assets:bank 70.00");
        assertThat(bookonce("report", "--month", "2026-11").ok())
                .contains("PAID AGAIN: a failed payout that is not in the books");
    }

    @Test
    void moneyThatComesAgainWhileShopifyStillGivesItsPayoutAsPaidIsHeldUntilThatFails() {
        sell("100.00");
        String first = payOut();
        shop.payments().add("TRANSFER_FAILURE", "96.80");
        String second = payOut();
        sweepFor(2);
        assertThat(fields(payout(second), "status", "reason"))
                .startsWith("held")
                .endsWith("Shopify still gives payout " + first + " as paid.");

        fail(first, Return.AS_ONE_SUM);
        world.sweep();
        assertThat(balances(NOVEMBER)).isEqualTo(PAID_OUT_ONCE);
    }

    @Test
    void aFaultOfAPayoutThatNothingCanMendIsEndedByDismissingItUntilItChangesAgain() {
        sell("100.00");
        String id = payOut();
        shop.payments().misstate(id, "90.00");
        assertThat(audit()).singleElement().asString().startsWith("payout_differs");
        bookonce("status").exits(3);

        assertThat(audit("{\"dismiss\": true}"))
                .singleElement()
                .asString()
                .startsWith("note")
                .endsWith("This fault was dismissed.");
        assertThat(audit()).singleElement().asString().startsWith("note");
        bookonce("status").ok();
        assertThat(payout(id).path("reason").asString()).isEqualTo("Shopify now gives it as paid, at USD 90.00.");

        shop.payments().misstate(id, "80.00");
        assertThat(audit()).singleElement().asString().startsWith("payout_differs");
    }

    @Test
    void moneyThatFailedTwiceIsFollowedInTurnThoughTheSecondPayoutCannotBeReadAtFirst() {
        sell("100.00");
        String first = payOut();
        fail(first, Return.AS_ONE_SUM);
        sweepFor(1);
        String second = shop.payments().payOut();
        fail(second, Return.AS_ONE_SUM);
        String third = shop.payments().payOut();
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> request.body().contains("payments_transfer_id:" + second)
                                ? new Http.Reply(503, Map.of(), "")
                                : Network.to(shop).send(request));
        sweepFor(0);
        assertThat(payout(third).path("reason").asString()).contains("payout " + second + " is not booked");

        world.ports().http().serve(shop);
        sweepFor(1);

        assertThat(books.get("/payouts?status=outstanding").path("items")).isEmpty();
        assertThat(balances(NOVEMBER)).contains("assets:bank 96.80", "expenses:payment-fees 3.20");
    }
}
