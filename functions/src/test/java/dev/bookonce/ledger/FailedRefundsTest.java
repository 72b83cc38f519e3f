package dev.bookonce.ledger;

import static dev.bookonce.contract.api.HoldAction.BOOK;
import static dev.bookonce.contract.api.OrderStatus.BOOKED;
import static dev.bookonce.contract.api.OrderStatus.HELD;
import static dev.bookonce.contract.api.OrderStatus.WAITING;
import static dev.bookonce.ledger.Desk.assertCorrections;
import static dev.bookonce.ledger.Story.adjustment;
import static dev.bookonce.ledger.Story.goods;
import static dev.bookonce.ledger.Story.mugBack;
import static dev.bookonce.ledger.Story.paidOrder;
import static dev.bookonce.ledger.snapshot.Transaction.State.FAILED;
import static dev.bookonce.ledger.snapshot.Transaction.State.PENDING;
import static dev.bookonce.ledger.snapshot.Transaction.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class FailedRefundsTest {
    private final Story story = paidOrder();

    @Test
    void oneMadeAgainInPartsIsHeldUntilTheLastWhichCreditsTheGoods() {
        fail().refund("r2", SUCCEEDED, "15.00", adjustment("-15.00"));
        assertCorrections(story, HELD, "CN 15.00 r2: ADJUSTMENT 15.00");

        story.refund("r3", SUCCEEDED, "25.00", adjustment("-25.00"));
        assertCorrections(story, BOOKED, "CN 15.00 r2: ADJUSTMENT 15.00", "CN 25.00 r3: MUG 40.00, ADJUSTMENT -15.00");
    }

    @Test
    void aRefundOfAnotherMugDoesNotMakeItGood() {
        assertCorrections(fail().refund("r2", SUCCEEDED, "40.00", mugBack()), HELD, "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void oneWhoseLinesTheLedgerTookBackCanBeMadeAgainWithThem() {
        fail().append(1, goods("MUG", 1, "40.00"), adjustment("-40.00")).refund("r2", SUCCEEDED, "40.00", mugBack());

        assertCorrections(story, BOOKED, "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void oneThatFailsTwiceIsMadeGoodOnce() {
        fail().refund("r2", PENDING, "40.00", adjustment("-40.00"), adjustment("40.00"))
                .conclude("r2", FAILED);
        assertCorrections(story, HELD);

        assertCorrections(
                story.refund("r3", SUCCEEDED, "40.00", adjustment("-40.00")), BOOKED, "CN 40.00 r3: MUG 40.00");
    }

    @Test
    void aSecondAttemptThatIsPendingIsCreditedWhenItIsOffset() {
        fail().refund("r2", PENDING, "40.00", adjustment("-40.00"), adjustment("40.00"))
                .conclude("r2", SUCCEEDED);
        assertCorrections(story, WAITING);

        assertCorrections(story.agree(adjustment("-40.00")), BOOKED, "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void whenOnlyTheCardsShareFailsOnlyThatIsRefundedAgain() {
        story.refund("r1", null)
                .paying("r1", SUCCEEDED, "10.00")
                .paying("r1", FAILED, "30.00")
                .file("r1", null, mugBack(), adjustment("30.00"))
                .step();
        assertThat(Desk.following(story).standing().reason()).contains("USD 30.00 did not reach the customer");

        assertCorrections(
                story.refund("r2", SUCCEEDED, "30.00", adjustment("-30.00")), BOOKED, "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void anEqualShareThatAnotherGatewayPaysIsNoSecondTry() {
        story.refund("r1", null)
                .paying("r1", PENDING, "20.00", "card")
                .after(Duration.ofSeconds(1))
                .paying("r1", SUCCEEDED, "20.00", "gift_card")
                .file("r1", null, mugBack(), adjustment("20.00"))
                .step();
        assertCorrections(story, WAITING);

        assertCorrections(story.conclude("r1", FAILED), HELD);
    }

    @Test
    void aSecondTryAtTheSameGatewayReplacesTheFirst() {
        story.refund("r1", null)
                .paying("r1", FAILED, "40.00", "card")
                .paying("r1", SUCCEEDED, "40.00", "card")
                .file("r1", null, mugBack())
                .step();

        assertCorrections(story, BOOKED, "CN 40.00 r1: MUG 40.00");
    }

    @Test
    void oneThatTheLedgerStillCreditsIsNotCreditedTwice() {
        story.refund("r1", FAILED, "40.00", mugBack()).refund("r2", SUCCEEDED, "40.00", adjustment("-40.00"));

        assertCorrections(story, BOOKED, "CN 40.00 r2: MUG 40.00");
    }

    @Test
    void aFailedPayoutMadeAgainInPartsCreditsNothingMore() {
        story.agree(mugBack())
                .refund("r1", PENDING, "40.00", adjustment("-40.00"), adjustment("40.00"))
                .conclude("r1", FAILED)
                .refund("r2", SUCCEEDED, "15.00", adjustment("-15.00"))
                .refund("r3", SUCCEEDED, "25.00", adjustment("-25.00"));

        assertCorrections(story, BOOKED, "CN 40.00: MUG 40.00");
    }

    @Test
    void itOffersNoCreditNoteForMoneyThatNeverMoved() {
        assertThat(Desk.following(fail()).standing().holds().get(0).choice(BOOK))
                .isEmpty();
    }

    private Story fail() {
        return story.refund("r1", PENDING, "40.00", mugBack(), adjustment("40.00"))
                .conclude("r1", FAILED);
    }
}
