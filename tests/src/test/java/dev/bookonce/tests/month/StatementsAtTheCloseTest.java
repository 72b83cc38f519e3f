package dev.bookonce.tests.month;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.statements.StatementImport;
import dev.bookonce.contract.statements.StatementResult;
import dev.bookonce.practice.PracticeOrder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** How far statements reach, what they prove, and when they hold up a month. */
class StatementsAtTheCloseTest extends WithStatements {

    private String early;
    private String late;
    private String december;

    @BeforeEach
    void trade() {
        early = "A 11-03 charge USD 100.00 3.00 " + referenceOf(sellOn("11-03", "100.00"));
        late = "B 11-25 charge USD 50.00 2.00 " + referenceOf(sellOn("11-25", "50.00"));
        december = "C 12-04 charge USD 10.00 1.00 " + referenceOf(sellOn("12-04", "10.00"));
        on("12-06");
        world.sweep();
    }

    @Test
    void aGatewayThatHasHadNoStatementHoldsNothingUp() {
        close("11-30").ok();

        assertThat(reach(NOVEMBER)).isEmpty();
    }

    @Test
    void aFileThatEndsWithinTheMonthHoldsItUpUntilItsDaysAreStated() {
        StatementImport file = balanced("0.00", "145.00", payPal(early, late));
        take(file);

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-11-25");
        assertThat(close("11-30").body()).contains("no statement of paypal that covers it");

        take(covering("11-01", "11-30", file));

        close("11-30").ok();
        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-11-30 proved");
    }

    @Test
    void theDaysBetweenTwoFilesAreCoveredIfNothingShowsThatTheyHadRows() {
        take(balanced("145.00", "154.00", payPal(december)));
        assertThat(reach(NOVEMBER)).containsExactly("paypal none");
        assertThat(close("11-30").status()).isEqualTo(409);

        take(balanced("0.00", "145.00", payPal(early, late)));

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-12-04 proved");
        close("11-30").ok();
    }

    @Test
    void balancesThatDoNotMeetShowThatRowsAreMissing() {
        take(covering("11-01", "11-30", balanced("0.00", "145.00", payPal(early, late))));
        take(covering("12-01", "12-05", balanced("45.00", "54.00", payPal(december))));

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-11-29");
        assertThat(close("11-30").status()).isEqualTo(409);

        take(balanced("145.00", "54.00", payPal("W 11-30 transfer USD -100.00 0", december)));

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-12-05 proved");
    }

    @Test
    void anAccountThatIsAlwaysEmptiedDoesNotHideAMissingFile() {
        take(balanced("0.00", "0.00", payPal(early, "W1 11-04 transfer USD -97.00 0")));
        take(balanced("0.00", "0.00", payPal(december, "W3 12-05 transfer USD -9.00 0")));

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-11-04");
    }

    @Test
    void aPaymentThatIsInNoStatementLeavesTheBalanceUnproved() {
        take(covering("11-01", "11-30", balanced("0.00", "97.00", payPal(early))));

        close("11-30").ok();
        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-11-30");
        assertThat(report(NOVEMBER).findValuesAsString("provenBy")).containsOnly("nothing");
    }

    @Test
    void aStatementWithNoBalanceCoversAndProvesNothing() {
        take(payPal(early, late, december));

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-12-04");
        close("11-30").ok();
    }

    @Test
    void aStatementCoversNoDayThatIsNotOver() {
        take(covering("11-01", "12-31", payPal(early, late, december)));

        assertThat(reach(DECEMBER)).containsExactly("paypal 2026-12-05");
    }

    @Test
    void aFileThatWasCutShortCoversNothing() {
        take(payPal(early, late, december).withMore(true));

        assertThat(close("11-30").status()).isEqualTo(409);
    }

    @Test
    void anAccountThatIsNoLongerUsedIsNotAwaitedUnlessItHasAPayment() {
        take(payPal(early).withLast(true));
        assertThat(close("11-30").status()).isEqualTo(409);

        take(payPal(early, late).withLast(true));
        close("11-30").ok();
    }

    @Test
    void aClosedMonthStaysAsItWasAndItsRowsAreDatedOnTheFirstOpenDay() {
        take(balanced("0.00", "97.00", payPal(early)));
        force("11-30").ok();
        JsonNode closed = report(NOVEMBER);

        StatementResult result = take(covering(
                "11-01",
                "12-05",
                balanced("0.00", "54.00", payPal(early, late, "W 11-30 transfer USD -100.00 0", december))));

        assertThat(result.redated()).isEqualTo(2);
        assertThat(report(NOVEMBER)).isEqualTo(closed);
        assertThat(closed.path("awaitingAStatement").toString()).contains("paypal");
        assertThat(books.get("/statement-rows?" + DECEMBER).findValuesAsString("bookedOn"))
                .containsExactly("2026-12-01", "2026-12-01", "2026-12-04");
        assertThat(money(DECEMBER))
                .containsExactly("assets:clearing:paypal 54.00", "assets:bank 100.00", "expenses:payment-fees 6.00");
        assertThat(reach("from=2026-12-01&to=2026-12-05")).containsExactly("paypal 2026-12-05 proved");
    }

    @Test
    void aReopenedMonthWhoseRowsWereDatedAfterItIsNotProved() {
        take(balanced("0.00", "145.00", payPal(early, late)));
        force("11-30").ok();
        take(balanced("0.00", "54.00", payPal(early, late, "W 11-30 transfer USD -100.00 0", december)));

        books.call("POST", "/periods/reopen", "{\"closedThrough\": \"2026-10-31\", \"reason\": \"PayPal\"}")
                .ok();

        assertThat(reach(NOVEMBER)).containsExactly("paypal 2026-12-04");
    }

    @Test
    void aRowWhosePaymentWasBookedJustBeforeTheCloseIsInItsMonth() {
        PracticeOrder unseen = shop.place(item("MUG", 1, "7.00")).pay("7.00", "paypal");
        take(payPal(early, late, "U 11-30 charge USD 7.00 0.40 " + referenceOf(unseen), december));
        sync();

        close("11-30").ok();

        assertThat(money(NOVEMBER)).contains("expenses:payment-fees 5.40");
    }

    @Test
    void theDaysBetweenTwoFilesAreCoveredOnceEachOfTheirPaymentsIsClearedByALaterRow() {
        take(payPal(early, late, december));
        String first = "D 12-09 charge USD 11.00 0 " + referenceOf(sellOn("12-07", "11.00"));
        String second = "E 12-09 charge USD 12.00 0 " + referenceOf(sellBy("paypal", "12.00"));
        String third = "F 12-09 charge USD 13.00 0 " + referenceOf(sellBy("paypal", "13.00"));
        on("12-11");

        take(payPal(first, third));
        assertThat(reach(DECEMBER)).containsExactly("paypal 2026-12-04");

        take(payPal(first, second, third));
        assertThat(reach(DECEMBER)).containsExactly("paypal 2026-12-09");
    }

    @Test
    void aPaymentAfterTheLastStatementIsAwaitedBeforeAndAfterAJobHasSeenIt() {
        take(payPal(early, late, december).withLast(true));
        assertThat(report(DECEMBER).path("awaitingAStatement")).isEmpty();

        sellOn("12-07", "11.00");
        assertThat(report(DECEMBER).path("awaitingAStatement").toString()).contains("paypal");

        world.sweep();
        assertThat(report(DECEMBER).path("awaitingAStatement").toString()).contains("paypal");
    }

    private PracticeOrder sellOn(String day, String amount) {
        on(day);
        return sellBy("paypal", amount);
    }
}
