package dev.bookonce.tests.month;

import static dev.bookonce.practice.Basket.basket;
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
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A month closes only after the shop has been looked at, and its last fees have come. */
class LookBeforeClosingTest extends InAMonth {
    private List<String> proofs(String period) {
        return report(period)
                .path("trialBalance")
                .valueStream()
                .map(row -> fields(row, "ownAccount", "provenBy"))
                .toList();
    }

    @Test
    void aMonthThatIsClosedStraightAfterItsBackFillHasItsPayouts() {
        on("12-05");
        shop.place(item("MUG", 1, "100.00")).pay();
        loseWebhooks();
        on("12-08");
        shop.payments().payOut();
        world.pass(Duration.ofDays(25));
        configure(settings -> settings.put("bookFrom", "2027-01-02T00:00:00Z"));
        world.sweep();
        world.pass(Duration.ofSeconds(1));
        books.call("POST", "/backfill", "{\"from\": \"2026-12-01\"}").ok();
        world.runJobs();
        assertThat(books.get("/backfill").path("state").asString()).isEqualTo("complete");

        assertThat(close("12-31").body()).contains("no look at the shop since the period ended");
        assertThat(bookonce("close", "2026-12").ok())
                .contains("This period is closed.\n")
                .doesNotContain("closed over");
        assertThat(balances(DECEMBER))
                .containsExactly("assets:bank 96.80", "revenue:goods -100.00", "expenses:payment-fees 3.20");
    }

    @Test
    void movingTheCutOverBackInTheSettingsCallsForANewLook() {
        configure(settings -> settings.put("bookFrom", "2026-11-20T00:00:00Z"));
        on("12-02");
        world.sweep();
        assertThat(books.get("/periods").path("lookedThrough").asString()).isEqualTo("2026-12-01");
        configure(settings -> settings.put("bookFrom", "2026-11-01T00:00:00Z"));

        assertThat(close("11-30").status()).isEqualTo(409);
    }

    @Test
    void aDeadTokenRefusesItByNameUntilTheMissedOrdersAreIn() {
        on("11-25");
        world.sweep();
        shop.api().failWith(401);
        shop.place(item("MUG", 1, "10.00")).pay("10.00", "paypal");
        loseWebhooks();
        on("12-02");

        assertThat(bookonce("close", "2026-11").exits(3))
                .contains("2026-11 was not closed", "Shopify refuses the access token");
        assertThat(close("11-30").body()).contains("Shopify refuses the access token");
        shop.api().recover();
        bookonce("close", "2026-11").ok();
        assertThat(books.issued()).map(data -> fields(data, "date", "total")).containsExactly("2026-11-25 10.00");
    }

    @Test
    void payoutsThatCanNoLongerBeReadRefuseItAndAShopThatNeverHadThemCloses() {
        shop.access().withdrawScope("read_shopify_payments_payouts");
        sell("10.00");
        on("11-03");
        world.sweep();
        close("11-02").ok();
        assertThat(proofs("from=2026-11-01&to=2026-11-02")).allMatch(row -> row.endsWith("nothing"));

        shop.access().grantScope("read_shopify_payments_payouts");
        payOut();
        shop.access().withdrawScope("read_shopify_payments_payouts");
        on("12-02");
        world.sweep();
        assertThat(close("11-30").body())
                .contains("The payouts cannot be read. The app lacks read_shopify_payments_payouts.");
    }

    @Test
    void aSweepInTheFirstMinutesAfterMidnightIsNoLookSinceShopifysSearchLags() {
        world.ports().clock().advanceTo("2026-11-30T23:59:00-05:00");
        shop.searchLag(Duration.ofMinutes(8)).place(item("MUG", 1, "10.00")).pay("10.00", "paypal");
        loseWebhooks();
        world.sweep();
        assertThat(close("11-30").status()).isEqualTo(409);

        world.sweep();
        world.sweep();
        close("11-30").ok();
        assertThat(balances(NOVEMBER)).contains("revenue:goods -10.00");
    }

    @Test
    void aPayoutThatIsPaidBetweenTheListingAndTheLookDoesNotHideItsChargeback() {
        PracticeOrder order = sell("100.00");
        on("11-03");
        payOut();
        on("11-29");
        shop.payments().chargeback(order, "100.00");
        on("12-02");
        var paid = new AtomicBoolean();
        world.ports().http().serve(shop.domain(), request -> {
            if (request.body().contains("-payout_status:paid") && !paid.getAndSet(true)) {
                shop.payments().payOut();
            }
            return Network.to(shop).send(request);
        });
        world.sweep();

        close("11-30").ok();
        world.sweep();

        assertThat(paid).isTrue();
        assertThat(balances(NOVEMBER)).contains("expenses:chargebacks 100.00");
    }

    @Test
    void anOrderThatTheSweepHadToLeaveToTheQueueKeepsItOpen() {
        on("11-30");
        String left = shop.place(item("MUG", 1, "10.00")).pay("10.00", "paypal").id();
        on("12-02");
        shop.place(item("CAP", 1, "5.00")).pay("5.00", "paypal");
        loseWebhooks();
        world.ports()
                .table()
                .breakWritesTo(
                        key -> key.partition().endsWith("#orders") && key.sort().equals(left));
        for (int run = 0; run < 2; run++) {
            world.pass(Duration.ofMinutes(15));
            world.reconcile(world.ports().now());
        }

        assertThat(close("11-30").status()).isEqualTo(409);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLastDaysSaleKeepsItOpenUntilItsFeeIsIn(boolean scheduled) {
        on("11-30");
        sell("100.00");
        on("12-02");
        sell("7.00");
        String id = scheduled ? shop.payments().schedulePayout() : null;

        assertThat(bookonce("close", "2026-11").exits(3))
                .contains("2026-11 was not closed: 1 payment awaiting a payout.");
        assertThat(close("11-30").status()).isEqualTo(409);
        shop.payments().mark(scheduled ? id : shop.payments().payOut(), Status.PAID);
        world.sweep();

        close("11-30").ok();
        assertThat(balances(NOVEMBER)).contains("expenses:payment-fees 3.20");
    }

    @Test
    void soDoesTheFirstChargeOfANewGatewayAndOneOfAnOrderThatWasDeletedUnseenButNoneOfTestMode() {
        on("11-30");
        shop.payments().alsoPaying("shopify_installments");
        shop.place(item("MUG", 1, "1000.00")).pay("1000.00", "shopify_installments");
        shop.payments()
                .chargeInTestMode(
                        shop.place(basket(item("MUG", 1, "5.00")).test()).pay());
        sync();
        PracticeOrder unseen = shop.place(item("MUG", 1, "500.00")).pay();
        shop.payments().payments();
        unseen.delete();
        loseWebhooks();
        on("12-02");
        assertThat(bookonce("close", "2026-11").exits(3)).contains("not closed: 2 payments awaiting a payout.");
        assertThat(proofs(NOVEMBER)).allMatch(row -> row.endsWith("nothing"));

        payOut();
        on("12-04");
        world.sweep();
        close("11-30").ok();
        assertThat(balances(NOVEMBER)).contains("expenses:payment-fees 44.10");
    }

    @Test
    void aRefusalHasAPayoutBookedThatCameSinceTheLastJob() {
        on("11-30");
        sell("100.00");
        on("12-02");
        world.sweep();
        world.pass(Duration.ofMinutes(1));
        shop.payments().payOut();
        assertThat(close("11-30").status()).isEqualTo(409);

        world.runJobs();
        close("11-30").ok();
    }

    @Test
    void soDoesAChargebackThatIsInNoPayoutYet() {
        PracticeOrder order = sell("100.00");
        payOut();
        on("11-30");
        shop.payments().chargeback(order, "40.00");
        on("12-02");

        assertThat(bookonce("close", "2026-11").exits(3))
                .contains("2026-11 was not closed: 1 deduction awaiting a payout.");
        payOut();
        close("11-30").ok();
        assertThat(balances(NOVEMBER)).contains("expenses:chargebacks 40.00");
    }

    @Test
    void andALaterPayoutThatIsPaidAndCannotBeReadSinceItMayHaveOne() {
        PracticeOrder order = sell("100.00");
        payOut();
        on("11-30");
        shop.payments().chargeback(order, "40.00");
        on("12-02");
        Http shopify = Network.to(shop);
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> request.body().contains("payments_transfer_id")
                                ? new Http.Reply(503, Map.of(), "")
                                : shopify.send(request));
        payOut();

        assertThat(close("11-30").body()).contains("1 payout");
        world.ports().http().serve(shop.domain(), shopify);
        on("12-03");
        world.sweep();
        close("11-30").ok();
        assertThat(balances(NOVEMBER)).contains("expenses:chargebacks 40.00");
    }

    @Test
    void aFailedPayoutOrOneThatAPersonBooksByHandDoesNotKeepItOpen() {
        shop.payments().chargeback(sell("100.00"), "40.00");
        String failing = payOut();
        sell("30.00");
        String byHand = shop.payments().payOut();
        shop.payments().misstate(byHand, "1.00");
        shop.payments().mark(failing, Status.FAILED);
        world.sweep();
        bookonce("payout", "dismiss", byHand, "--reason", "Booked by hand").ok();
        on("12-02");

        bookonce("close", "2026-11").ok();
        assertThat(proofs(NOVEMBER)).allMatch(row -> row.endsWith("nothing"));
    }

    @Test
    void norOnTheDayThatItIsDismissedThoughTheMorningsLookCountedItsCharge() {
        on("11-30");
        sell("30.00");
        on("12-02");
        String byHand = shop.payments().schedulePayout();
        world.sweep();
        shop.payments().misstate(byHand, "1.00");
        shop.payments().mark(byHand, Status.PAID);
        world.sweep();
        bookonce("payout", "dismiss", byHand, "--reason", "Booked by hand").ok();
        world.sweep();

        close("11-30").ok();
    }

    @Test
    void whatItWasForcedOverIsToldOfTheMonthsThatItConcernsAndNoOthers() {
        sell("10.00");
        payOut();
        on("12-20");
        shop.payments().add("SHIPPING_LABEL", "-5.00").misstate(shop.payments().payOut(), "1.00");
        world.pass(Duration.ofDays(13));
        world.sweep();
        force("12-31").ok();

        assertThat(bookonce("report", "--month", "2026-12").ok()).contains("It was closed over: 1 payout not booked.");
        assertThat(bookonce("report", "--from", "2026-11-01", "--to", "2026-12-31")
                        .ok())
                .contains("It was closed over: 1 payout not booked.");
        assertThat(bookonce("report", "--month", "2026-11").ok()
                        + bookonce("report", "--month", "1999-01").ok())
                .doesNotContain("closed over");
        assertThat(proofs(NOVEMBER)).contains("assets:bank gateway");
        assertThat(proofs(DECEMBER)).contains("assets:bank nothing");

        bookonce("reopen", "2026-12", "--reason", "The payout is right now").ok();
        assertThat(bookonce("report", "--month", "2026-11").ok()).doesNotContain("closed over");
    }

    @Test
    void aMonthThatWasForcedDoesNotHoldUpTheNextButLeavesItUnprovenWhileItsPaymentIsOpen() {
        sell("10.00");
        on("12-02");
        force("11-30").ok();
        world.pass(Duration.ofDays(31));
        world.sweep();

        assertThat(proofs(DECEMBER)).contains("assets:clearing:shopify_payments nothing");
        close("12-31").ok();
    }

    @Test
    void aMonthWhosePayoutWasDatedAfterItIsNotProvenByReopeningItAndTheNextIs() {
        on("11-20");
        sell("100.00");
        String id = shop.payments().payOut();
        shop.payments().misstate(id, "1.00");
        on("12-02");
        world.sweep();
        force("11-30").ok();
        shop.payments().misstate(id, "96.80");
        on("12-03");
        world.sweep();
        bookonce("reopen", "2026-11", "--reason", "The payout is right now").ok();
        assertThat(proofs(NOVEMBER)).allMatch(row -> row.endsWith("nothing"));

        world.pass(Duration.ofDays(30));
        bookonce("close", "2026-12").ok();
        assertThat(proofs(NOVEMBER)).contains("assets:clearing:shopify_payments nothing");
        assertThat(proofs(DECEMBER)).contains("assets:bank gateway", "expenses:payment-fees gateway");
    }

    @Test
    void norIsOneWhoseFeeWasBookedAtTheCutOverBeforeABackFillReachedIt() {
        configure(settings -> settings.put("bookFrom", "2026-12-01T05:00:00Z"));
        on("11-29");
        sell("100.00");
        on("12-02");
        payOut();
        world.pass(Duration.ofMinutes(1));
        books.call("POST", "/backfill", "{\"from\": \"2026-11-01\"}").ok();
        world.runJobs();
        on("12-03");
        bookonce("close", "2026-11").ok();

        assertThat(proofs(NOVEMBER)).contains("assets:clearing:shopify_payments nothing");
    }

    @Test
    void eachBalanceSaysWhatProvesItAndAClosedMonthKeepsWhatItSaid() {
        sell("100.00");
        shop.place(item("CAP", 1, "9.00")).pay("9.00", "paypal");
        sync();
        String id = payOut();
        assertThat(proofs(NOVEMBER)).as("While the month runs").allMatch(row -> row.endsWith("nothing"));
        on("12-02");

        assertThat(bookonce("close", "2026-11").lines())
                .contains(
                        "assets:clearing:paypal | USD | 9.00 | 9.00 | agrees only with BookOnce's own list",
                        "assets:bank | USD | 96.80 | 96.80 | proven by Shopify Payments' list");
        List<String> closed = proofs(NOVEMBER);
        assertThat(closed)
                .containsExactly(
                        "assets:receivable nothing",
                        "assets:clearing:paypal nothing",
                        "assets:clearing:shopify_payments gateway",
                        "assets:bank gateway",
                        "revenue:goods nothing",
                        "expenses:payment-fees gateway");
        shop.payments().misstate(id, "1.00");
        audit();
        world.sweep();
        assertThat(proofs(NOVEMBER)).isEqualTo(closed);
        assertThat(proofs("from=2026-12-01&to=2026-12-01")).allMatch(row -> row.endsWith("nothing"));
    }

    @Test
    void aClearingAccountThatHasPaidOutWhatTheBooksNeverHadIsNotProven() {
        shop.payments().add("CHARGE", "22.00");
        payOut();
        on("12-02");
        world.sweep();

        assertThat(proofs(NOVEMBER)).containsExactly("assets:clearing:shopify_payments nothing", "assets:bank gateway");
    }
}
