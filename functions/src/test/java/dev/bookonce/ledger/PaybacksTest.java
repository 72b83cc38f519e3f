package dev.bookonce.ledger;

import static dev.bookonce.contract.api.OrderStatus.BOOKED;
import static dev.bookonce.contract.api.OrderStatus.WAITING;
import static dev.bookonce.ledger.Desk.assertCorrections;
import static dev.bookonce.ledger.Story.adjustment;
import static dev.bookonce.ledger.Story.goods;
import static dev.bookonce.ledger.Story.mugBack;
import static dev.bookonce.ledger.Story.paidOrder;
import static dev.bookonce.ledger.snapshot.Transaction.State.PENDING;
import static dev.bookonce.ledger.snapshot.Transaction.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.ledger.booked.Standing;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Money that goes back at another time than the goods that it is for. */
class PaybacksTest {
    private static final String RETURN = "return";
    private static final String MUG = "CN 40.00: MUG 40.00";

    private final Story story = paidOrder();

    @Test
    void aReturnRefundedLaterInPartsIsCreditedOnce() {
        returnAMug()
                .refund("r1", RETURN)
                .paying("r1", SUCCEEDED, "25.00")
                .step()
                .refund("r2", RETURN)
                .paying("r2", SUCCEEDED, "15.00")
                .file("r2", null, adjustment("-15.00"))
                .step();

        assertCorrections(story, BOOKED, MUG);
    }

    @Test
    void aPayoutFiledInTheReturnsOldAgreementIsNotCreditedAgain() {
        returnAMug()
                .refund("r1", RETURN)
                .paying("r1", SUCCEEDED, "40.00")
                .append(1, adjustment("-40.00"))
                .step();

        assertCorrections(story, BOOKED, MUG);
    }

    @Test
    void norIsItsPendingAdjustmentInvoiced() {
        returnAMug()
                .refund("r1", RETURN)
                .paying("r1", PENDING, "40.00")
                .append(1, adjustment("40.00"))
                .step()
                .conclude("r1", SUCCEEDED);
        assertCorrections(story, WAITING, MUG);

        assertCorrections(story.append(1, adjustment("-40.00")).step(), BOOKED, MUG);
    }

    @Test
    void whatALaterRefundKeepsBackIsInvoiced() {
        returnAMug()
                .refund("r1", RETURN)
                .paying("r1", SUCCEEDED, "36.00")
                .file("r1", null, adjustment("4.00"))
                .step();

        assertCorrections(story, BOOKED, MUG, "INV 4.00: ADJUSTMENT 4.00");
    }

    @Test
    void aReturnRefundedBeforeItIsProcessedWaitsThenIsHeldUntilItIs() {
        story.refund("r1", RETURN).paying("r1", SUCCEEDED, "40.00").step();
        assertCorrections(story, WAITING);

        Desk desk = Desk.following(story).after(Duration.ofHours(1));
        assertThat(desk.standing().status()).isEqualTo(OrderStatus.HELD);
        assertCorrections(returnAMug(), BOOKED, MUG);
        assertThat(desk.catchUp().standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void aReturnCancelledAfterItWasProcessedIsInvoicedAgain() {
        returnAMug()
                .file(null, RETURN, goods("MUG", 1, "40.00"))
                .step()
                .refund("r1", SUCCEEDED, "5.00", adjustment("-5.00"));

        assertCorrections(story, BOOKED, MUG, "INV 40.00: MUG 40.00", "CN 5.00 r1: ADJUSTMENT 5.00");
    }

    @Test
    void twoPartsOfAReturnInOneSecondEachKeepTheirRefund() {
        story.withinOneSecond();
        for (String refund : List.of("r1", "r2")) {
            story.refund(refund, RETURN).paying(refund, SUCCEEDED, "40.00");
            returnAMug();
        }

        assertCorrections(story, BOOKED, "CN 40.00 r1: MUG 40.00", "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void aRefundOfMoneyBehindAPendingPayoutWaitsToLearnWhichOfThemPaysOut() {
        story.agree(mugBack())
                .refund("r1", PENDING, "40.00", adjustment("-40.00"), adjustment("40.00"))
                .refund("r2", SUCCEEDED, "50.00", adjustment("-50.00"));
        assertCorrections(story, WAITING, MUG);

        story.conclude("r1", SUCCEEDED).append(2, adjustment("-40.00")).step();
        assertCorrections(story, BOOKED, MUG, "CN 50.00 r2: ADJUSTMENT 50.00");
    }

    @Test
    void whatIsCreditedBeyondAPayoutKeepsItsShareOfTheTax() {
        story.agree(mugBack()).refund("r1", SUCCEEDED, "60.00", adjustment("-60.00", "-6.00"));

        assertCorrections(story, BOOKED, MUG, "CN 20.00 r1: ADJUSTMENT 20.00");
        assertThat(Desk.following(story).issued().get(2).figures().tax()).isEqualTo("2.00");
    }

    @Test
    void anOverpaymentPaidBackIsNoCredit() {
        story.pay("10.00")
                .refund("r1", SUCCEEDED, "10.00", adjustment("-10.00"))
                .agree(goods("POT", 1, "20.00"));

        assertCorrections(story, BOOKED, "INV 20.00: POT 20.00");
    }

    @Test
    void aPaymentForALaterEditInTheSameSecondIsNoOverpayment() {
        story.withinOneSecond()
                .refund("r1", SUCCEEDED, "5.00", adjustment("-5.00"))
                .agree(goods("POT", 1, "20.00"))
                .pay("20.00");

        assertCorrections(story, BOOKED, "CN 5.00 r1: ADJUSTMENT 5.00", "INV 20.00: POT 20.00");
    }

    @Test
    void aPayoutWithNoSaleKeepsItsPlaceWithinASecond() {
        story.withinOneSecond()
                .agree(mugBack())
                .refund("r1", SUCCEEDED, "40.00")
                .refund("r2", SUCCEEDED, "5.00", adjustment("-5.00"));

        assertCorrections(story, BOOKED, MUG, "CN 5.00 r2: ADJUSTMENT 5.00");
    }

    @Test
    void norDoesAnEditInThatSecondMakeItUnexplained() {
        story.withinOneSecond()
                .agree(mugBack())
                .refund("r1", SUCCEEDED, "40.00")
                .agree(goods("POT", 1, "20.00"));

        assertCorrections(story, BOOKED, MUG, "INV 20.00: POT 20.00");
    }

    @Test
    void goodsTakenBackForNoMoneyAreCreditedWhenTheMoneyFollows() {
        story.refund("r1", null)
                .file("r1", null, mugBack(), adjustment("40.00"))
                .step()
                .refund("r2", SUCCEEDED, "40.00", adjustment("-40.00"));

        assertCorrections(story, BOOKED, "CN 0.00 r1: MUG 40.00, ADJUSTMENT -40.00", "CN 40.00 r2: ADJUSTMENT 40.00");
    }

    @Test
    void storeCreditWithNoTransactionIsCreditedAsTheLedgerHasIt() {
        assertCorrections(
                story.refund("r1", null).file("r1", null, mugBack()).step(), BOOKED, "CN 40.00 r1: MUG 40.00");
    }

    private Story returnAMug() {
        return story.file(null, RETURN, mugBack()).step();
    }
}
