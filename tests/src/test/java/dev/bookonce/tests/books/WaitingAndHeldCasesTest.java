package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import dev.bookonce.tests.world.Lambdas;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Watching.class)
class WaitingAndHeldCasesTest extends BooksCase {
    private PracticeOrder order;

    @BeforeEach
    void placeAndPay() {
        order = shop.place(item("MUG", 3, "40.00")).pay();
    }

    @Test
    void aPendingRefundIsCreditedWhenItCompletesUnannounced() {
        then(this::refundPending);
        assertStands("waiting", "pending", "INV-000001 120.00");

        world.pass(Duration.ofDays(2));
        order.quietly().completeRefund();
        world.sweep();

        assertStands("booked", "", "INV-000001 120.00", "CN-000001 40.00");
        assertThat(books.lines("CN-000001")).containsExactly("product MUG 1 40.00");
    }

    @Test
    void aPendingRefundIsCreditedWhenItsOffsetComesInAnAgreementOfItsOwn() {
        then(this::refundPending, order::completeRefundInNewAgreement);

        assertStands("booked", "", "INV-000001 120.00", "CN-000001 40.00");
    }

    @Test
    void aPendingRefundHoldsUpNeitherStockNorAnotherRefund() {
        then(this::refundPending, () -> order.refund("MUG", 1));

        assertStands("waiting", "pending", "INV-000001 120.00", "CN-000001 40.00");
        assertThat(books.stock()).containsExactly("MUG 1 0");
    }

    @Test
    void aFailedRefundIsHeldAndNotCredited() {
        then(this::refundPending, order::failRefund);

        assertStands("held", "USD 40.00 did not reach the customer", "INV-000001 120.00");
        assertThat(books.order(order).at("/holds/0/nextStep").asString()).contains("Refund that amount again");
        assertThat(books.get("/orders?status=held").path("items")).hasSize(1);
        assertThat(books.get("/orders?status=waiting").path("items")).isEmpty();
    }

    @Test
    void refundingAgainClearsAFailedRefundAndCreditsTheGoodsOnce() {
        then(this::refundPending, order::failRefund, () -> order.refundAmount("40.00"));

        assertStands("booked", "", "INV-000001 120.00", "CN-000001 40.00");
        assertThat(books.lines("CN-000001")).containsExactly("product MUG 1 40.00");
        assertThat(books.get("/orders?status=held").path("items")).isEmpty();
    }

    @Test
    void aDismissedHoldBooksNothingAndItsReasonIsKept() {
        then(this::refundPending, order::failRefund);
        String hold = books.holdKeys(order).get(0);
        resolve("dismiss");
        then(() -> order.refundAmount("5.00"));

        assertStands("booked", "", "INV-000001 120.00", "CN-000001 5.00");
        assertThat(books.timeline(order, "decision"))
                .filteredOn(decision -> decision.hasNonNull("by"))
                .map(decision -> fields(decision, "by", "what"))
                .containsExactly(Lambdas.CALLER + " Settled the hold " + hold + " (dismiss): Checked");
    }

    @Test
    void aCancellationWithNoRefundWaitsThreeDaysAndALaterRefundClearsIt() {
        then(order::cancelWithoutRefund);
        assertStands("waiting", "cancelled", "INV-000001 120.00");
        assertThat(books.stock()).isEmpty();

        sweepAfter(Duration.ofHours(70));
        assertStands("waiting", "cancelled", "INV-000001 120.00");
        sweepAfter(Duration.ofHours(2));
        assertStands("held", "USD 120.00 as sold", "INV-000001 120.00");

        then(() -> order.refund(Refunding::everything));
        assertStands("booked", "", "INV-000001 120.00", "CN-000001 120.00");
    }

    @Test
    void aCancellationAfterEverythingWasRefundedLessAFeeNeedsNoReversal() {
        then(() -> order.refund(refund -> refund.everything().paying("110.00")), order::cancelWithoutRefund);

        assertStands("booked", "", "INV-000001 120.00", "CN-000001 110.00");
    }

    @Test
    void anUnknownSaleIsHeldUntilAPersonSaysToBookIt() {
        then(() -> order.misbehave().addUnknownSale("9.00").touch(), order::fulfil);
        assertStands("held", "UNKNOWN", "INV-000001 120.00");
        assertThat(books.stock()).containsExactly("MUG 0 -3");

        resolve("book");

        assertStands("booked", "", "INV-000001 120.00", "INV-000002 9.00");
    }

    @Test
    void aLedgerThatDoesNotAddUpWaitsThenIsHeldThenClearsByItself() {
        order.misbehave().misstateTotalBy("1.00");
        end();
        assertStands("waiting", "add up to USD 120.00, but Shopify's total is USD 121.00");
        assertThat(books.payments()).containsExactly("payment 120.00");

        sweepAfter(Duration.ofHours(1));
        assertStands("held", "add up");

        order.misbehave().mend();
        sweepAfter(Duration.ofHours(6));
        assertStands("booked", "", "INV-000001 120.00");
    }

    @Test
    void aBookedSaleThatChangesHoldsTheOrder() {
        end();
        then(() -> order.misbehave().changeFirstSale("119.00").touch());

        assertStands("held", "changed in Shopify's ledger", "INV-000001 120.00");
    }

    @Test
    void aBookedSaleThatVanishesHoldsTheOrderUntilItIsBack() {
        end();
        then(() -> order.misbehave().dropFirstSale().touch());
        assertStands("held", "vanished", "INV-000001 120.00");

        then(() -> order.misbehave().mend().touch());
        assertStands("booked", "", "INV-000001 120.00");
    }

    @Test
    void aHundredAndTwentyRefundsAreEachCreditedAndNoNumberIsSkipped() {
        IntStream.range(0, 120).forEach(refund -> order.refundAmount("1.00"));
        end();

        assertThat(books.documents()).hasSize(121).endsWith("CN-000120 1.00");
        assertThat(books.payments()).hasSize(121);
        assertThat(books.status(order)).isEqualTo("booked");
    }

    private void refundPending() {
        order.refund(refund -> refund.units("MUG", 1).pending());
    }

    private void sweepAfter(Duration time) {
        world.pass(time);
        world.sweep();
    }

    private void resolve(String action) {
        books.resolve(order, books.holdKeys(order).get(0), action).ok();
        world.process();
    }

    private void assertStands(String status, String reason, String... documents) {
        assertThat(fields(books.order(order), "status", "reason"))
                .startsWith(status)
                .contains(reason);
        assertThat(books.documents()).containsExactly(documents);
    }
}
