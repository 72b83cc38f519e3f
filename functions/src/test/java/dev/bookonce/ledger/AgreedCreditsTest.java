package dev.bookonce.ledger;

import static dev.bookonce.contract.api.HoldAction.BOOK;
import static dev.bookonce.contract.api.HoldAction.DISMISS;
import static dev.bookonce.ledger.Story.adjustment;
import static dev.bookonce.ledger.Story.mugBack;
import static dev.bookonce.ledger.snapshot.Transaction.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.snapshot.Transaction;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Refunds that paid more than Shopify's ledger credits. */
class AgreedCreditsTest {
    private final Story story = Story.paidOrder();

    @Test
    void bookingCreditsTheDifferenceAsTheChoiceSaid() {
        story.refund("r1", SUCCEEDED, "45.00", mugBack());
        Desk desk = Desk.following(story).after(Duration.ofHours(2));
        assertThat(bookingSays(desk)).endsWith("This issues a credit note of USD 5.00 (tax 0.00).");

        desk.resolve(BOOK);

        assertThat(desk.corrections()).containsExactly("CN 40.00 r1: MUG 40.00", "CN 5.00 r1: Refund difference 5.00");
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @ParameterizedTest
    @EnumSource(HoldAction.class)
    void anAdjustmentThatComesAfterAllIsNotCreditedAgain(HoldAction action) {
        story.refund("r1", SUCCEEDED, "45.00", mugBack());
        Desk desk = Desk.following(story).after(Duration.ofHours(2)).resolve(action);
        List<String> settled = desk.corrections();

        story.append(1, adjustment("-5.00")).step();

        assertThat(settled).hasSize(action == BOOK ? 2 : 1);
        assertThat(desk.catchUp().corrections()).isEqualTo(settled);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void aReturnThatIsProcessedAfterItsRefundWasCreditedIsSetAgainstThat() {
        story.refund("r1", SUCCEEDED, "40.00");
        Desk desk = Desk.following(story).after(Duration.ofHours(2)).resolve(BOOK);

        story.file(null, "return", mugBack()).step();

        assertThat(desk.catchUp().corrections())
                .containsExactly(
                        "CN 40.00 r1: Refund difference 40.00", "CN 0.00: MUG 40.00, Refund difference -40.00");
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void aLaterRefundThatIsPaidInFullIsCreditedInFull() {
        story.refund("r1", SUCCEEDED, "45.00", mugBack());
        Desk desk = Desk.following(story).after(Duration.ofHours(2)).resolve(DISMISS);

        story.refund("r2", SUCCEEDED, "40.00", mugBack());

        assertThat(desk.catchUp().corrections()).containsExactly("CN 40.00 r1: MUG 40.00", "CN 40.00 r2: MUG 40.00");
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @ParameterizedTest
    @EnumSource(HoldAction.class)
    void aRefundThatIsNeverOffsetIsCreditedAtWhatItPaidAndNotAgainIfTheOffsetComes(HoldAction action) {
        story.refund("r1", SUCCEEDED, "40.00", mugBack(), adjustment("40.00"));
        Desk desk = Desk.following(story).after(Duration.ofDays(15));
        assertThat(bookingSays(desk)).contains("a credit note of USD 40.00");
        List<String> wanted = action == BOOK ? List.of("CN 40.00 r1: MUG 40.00") : List.of();
        assertThat(desk.resolve(action).corrections()).isEqualTo(wanted);

        story.append(1, adjustment("-40.00")).step();

        assertThat(desk.catchUp().corrections()).isEqualTo(wanted);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void twoAdvancesAreSetAgainstOneReturnNoFurtherThanItGoes() {
        story.refund("r1", SUCCEEDED, "30.00").refund("r2", SUCCEEDED, "30.00");
        Desk desk = Desk.following(story).after(Duration.ofHours(2)).resolveFirst(BOOK);
        story.file(null, "return", mugBack()).step();

        desk.catchUp().resolve(BOOK);

        assertThat(desk.invoiced()).isEqualByComparingTo("60.00");
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void anEditOfAnotherAmountIsCreditedInFull() {
        story.refund("r1", SUCCEEDED, "45.00", mugBack());
        Desk desk = Desk.following(story).after(Duration.ofHours(2)).resolve(BOOK);

        story.agree(mugBack()).refund("r2", SUCCEEDED, "40.00");

        assertThat(desk.catchUp().corrections()).endsWith("CN 40.00: MUG 40.00");
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void whatWasCreditedByHandUnderFormat1IsAnAdvanceToo() {
        story.refund("r1", SUCCEEDED, "40.00");
        Desk desk = Desk.following(story)
                .settle(new Settlement(
                        HoldKind.REFUND_UNEXPLAINED.of("r1"), DISMISS, null, "By hand", "a tester", Story.START, null));

        story.file(null, "return", mugBack()).step();

        assertThat(desk.catchUp().invoiced()).isEqualByComparingTo("120.00");
    }

    @Test
    void aFailedRefundWhosePaidPartWasCreditedByHandIsMadeGoodForTheRestAlone() {
        story.refund("r1", null)
                .paying("r1", SUCCEEDED, "10.00")
                .paying("r1", Transaction.State.FAILED, "30.00")
                .file("r1", null, mugBack())
                .step();
        Desk desk = Desk.following(story).resolve(DISMISS);

        story.refund("r2", SUCCEEDED, "30.00", adjustment("-30.00"));

        assertThat(desk.catchUp().corrections()).containsExactly("CN 30.00 r2: ADJUSTMENT 30.00");
    }

    private static String bookingSays(Desk desk) {
        return desk.standing().holds().get(0).choice(BOOK).orElseThrow().description();
    }
}
