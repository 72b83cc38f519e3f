package dev.bookonce.ledger;

import static dev.bookonce.contract.api.HoldAction.BOOK;
import static dev.bookonce.contract.api.HoldAction.DISMISS;
import static dev.bookonce.contract.api.OrderStatus.BOOKED;
import static dev.bookonce.contract.api.OrderStatus.HELD;
import static dev.bookonce.contract.api.OrderStatus.WAITING;
import static dev.bookonce.ledger.Desk.assertCorrections;
import static dev.bookonce.ledger.Story.adjustment;
import static dev.bookonce.ledger.Story.goods;
import static dev.bookonce.ledger.Story.mugBack;
import static dev.bookonce.ledger.Story.other;
import static dev.bookonce.ledger.Story.paidOrder;
import static dev.bookonce.ledger.Story.taxed;
import static dev.bookonce.ledger.snapshot.Transaction.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.booked.Standing;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ledgers that grow late, change or make no sense, and what settling their holds does. */
class OddLedgersTest {
    private static final String INVOICE = "INV 120.00: MUG 120.00";
    private static final String MUG = "CN 40.00 r1: MUG 40.00";

    @Test
    void linesAddedToARefundInALaterAgreementGiveASupplementaryCreditNoteOfThatDate() {
        Story story = paidOrder().refund("r1", SUCCEEDED, "45.00", mugBack());
        assertCorrections(story, WAITING, MUG);

        story.after(Duration.ofDays(2))
                .file("r1", null, other(LineKind.SHIPPING, "-5.00"))
                .step();
        assertCorrections(story, BOOKED, MUG, "CN 5.00 r1: SHIPPING 5.00");
        assertThat(Desk.seeingTheEndOf(story).issued().get(2).heading().date()).isEqualTo("2026-03-03");
    }

    @Test
    void linesAddedToItsOldAgreementAreSupplementaryOnlyIfTheCreditNoteWasIssued() {
        Story story = paidOrder()
                .refund("r1", SUCCEEDED, "45.00", mugBack())
                .append(1, other(LineKind.SHIPPING, "-5.00"))
                .step();

        assertThat(Desk.following(story).corrections()).containsExactly(MUG, "CN 5.00 r1: SHIPPING 5.00");
        assertThat(Desk.seeingTheEndOf(story).corrections()).containsExactly("CN 45.00 r1: MUG 40.00, SHIPPING 5.00");
    }

    @Test
    void moneyPaidOutThatTheLedgerNeverCreditsIsHeld() {
        Desk desk = Desk.following(paidOrder().refund("r1", SUCCEEDED, "45.00", mugBack()))
                .after(Duration.ofHours(1));

        assertThat(desk.standing().reason()).contains("paid out USD 45.00, but Shopify's ledger credits USD 40.00");
        assertThat(desk.resolve(DISMISS).standing().status()).isEqualTo(BOOKED);
        assertThat(desk.corrections()).containsExactly(MUG);
    }

    @Test
    void aCreditBeyondWhatWasInvoicedIsHeldAndSettledEitherWay() {
        Story story = paidOrder().refund("r1", SUCCEEDED, "130.00", adjustment("-130.00"));
        assertCorrections(story, HELD);

        Desk booking = Desk.following(story);
        assertThat(booking.standing().reason()).contains("USD 130.00 is more than the USD 120.00");
        assertThat(booking.resolve(BOOK).corrections()).containsExactly("CN 130.00 r1: ADJUSTMENT 130.00");
        Desk dismissing = Desk.following(story).resolve(DISMISS);
        assertThat(dismissing.corrections()).isEmpty();
        assertThat(List.of(booking.standing(), dismissing.standing())).containsOnly(Standing.BOOKED);
    }

    @Test
    void aLaterInvoiceDoesNotMakeRoomForIt() {
        Story story = paidOrder()
                .refund("r1", SUCCEEDED, "130.00", adjustment("-130.00"))
                .agree(goods("POT", 1, "20.00"));

        assertCorrections(story, HELD, "INV 20.00: POT 20.00");
    }

    @Test
    void aNegativeFirstInvoiceIsHeldAndCanBeBookedAsACreditNote() {
        Desk desk = Desk.following(new Story().agree(mugBack()));

        assertThat(desk.documents()).isEmpty();
        assertThat(desk.resolve(BOOK).documents()).containsExactly("CN 40.00: MUG 40.00");
    }

    @Test
    void anOrderEmptiedBeforeItIsPaidGetsNoDocument() {
        Desk desk = Desk.following(new Story().agree(goods("MUG", 1, "40.00")).agree(mugBack()));

        assertThat(desk.documents()).isEmpty();
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void aFreeOrdersInvoiceDoesNotStateARateThatCameLater() {
        Story story = new Story().inEuros().agree(goods("MUG", 1, "0.00")).agree(goods("POT", 1, "20.00"));

        assertThat(Desk.seeingTheEndOf(story).issued())
                .isEqualTo(Desk.following(story).issued())
                .map(document -> document.figures().exchangeRate().toString())
                .containsExactly("1", "2");
    }

    @Test
    void anOrderWhoseFirstInvoiceWasBookedByHandIsStillCorrected() {
        Story story = new Story()
                .agree(goods("MUG", 3, "120.00"), other(LineKind.UNKNOWN, "9.00"))
                .pay("129.00");
        Desk desk = Desk.following(story).resolve(DISMISS);
        story.refund("r1", SUCCEEDED, "40.00", mugBack());

        assertThat(desk.catchUp().documents()).containsExactly(MUG);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void cancellingAfterEverythingWasReturnedForAFeeAwaitsNoRefund() {
        Story story = paidOrder()
                .refund("r1", SUCCEEDED, "115.00", goods("MUG", -3, "-120.00"), other(LineKind.FEE, "5.00"))
                .cancel();

        assertCorrections(story, BOOKED, "CN 120.00 r1: MUG 120.00", "INV 5.00: FEE 5.00");
    }

    @Test
    void aReturnWhoseTaxIsNotReversedIsHeldAndNotCredited() {
        Story story = new Story()
                .agree(taxed("MUG", 2, "238.00", "VAT", "38.00"))
                .pay("238.00")
                .refund("r1", SUCCEEDED, "119.00", taxed("MUG", -1, "-119.00", "VAT", "19.00"));

        assertCorrections(story, HELD);
        assertThat(Desk.following(story).standing().reason())
                .endsWith("for USD -119.00 has tax of the opposite sign, USD 19.00.");
    }

    @Test
    void aLedgerWhoseSalesNeverAddedUpIsStillCorrectedOnceDismissed() {
        Story story =
                new Story().agree(goods("MUG", 3, "120.00")).totalOffBy("1.00").pay("121.00");
        Desk desk = Desk.following(story).after(Duration.ofHours(1)).resolve(DISMISS);
        story.refund("r1", SUCCEEDED, "40.00", mugBack());

        assertThat(desk.catchUp().documents()).containsExactly(MUG);
    }

    @Test
    void salesThatNeverAddUpCanBeBookedAsTheyAre() {
        Story story =
                new Story().agree(goods("MUG", 3, "120.00")).totalOffBy("1.00").pay("121.00");
        Desk desk = Desk.following(story).after(Duration.ofHours(1)).resolve(BOOK);

        assertThat(desk.documents()).containsExactly(INVOICE);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void salesThatComeBackUnderNewIdsAreNotInvoicedAgain() {
        Story story = paidOrder().rewrite(0).step();
        Desk desk = Desk.following(story).resolve(DISMISS);
        story.refund("r1", SUCCEEDED, "40.00", mugBack());

        assertThat(desk.catchUp().documents()).containsExactly(INVOICE, MUG);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void unlessAPersonSaysToBookThem() {
        assertThat(Desk.following(paidOrder().rewrite(0).step()).resolve(BOOK).documents())
                .containsExactly(INVOICE, INVOICE);
    }

    @Test
    void aTotalThatCountsWhatWasKeptBackButNoRefundOfMoneyAloneAddsUp() {
        Story story = paidOrder()
                .refund("r1", SUCCEEDED, "36.00", mugBack(), adjustment("4.00"))
                .totalOffBy("4.00")
                .refund("r2", SUCCEEDED, "5.00", adjustment("-5.00"));

        assertCorrections(story, BOOKED, "CN 36.00 r1: MUG 40.00, ADJUSTMENT -4.00", "CN 5.00 r2: ADJUSTMENT 5.00");
    }

    @Test
    void aCancelledOrderWhoseMoneyTheShopKeepsStaysInvoiced() {
        Desk desk =
                Desk.following(paidOrder().cancel()).after(Duration.ofDays(3)).resolve(DISMISS);

        assertThat(desk.documents()).containsExactly(INVOICE);
        assertThat(desk.standing()).isEqualTo(Standing.BOOKED);
    }

    @Test
    void aTotalThatCancellingSetToZeroDoesNotStopALaterRefund() {
        Story story = paidOrder().cancel().totalOffBy("-120.00");
        assertCorrections(story, WAITING);

        assertCorrections(
                story.refund("r1", SUCCEEDED, "110.00", adjustment("-110.00")),
                BOOKED,
                "CN 110.00 r1: ADJUSTMENT 110.00");
    }

    @ParameterizedTest
    @CsvSource({
        "100.00, VAT, 0.00, CREDIT_NOTE 0.00 19.00 [VAT 19.00]",
        "119.00, VAT, 0.00, CREDIT_NOTE -19.00 19.00 [VAT 19.00]",
        "121.00, VAT, 21.00, INVOICE 0.00 2.00 [VAT 2.00]",
        "119.00, TVA, 19.00, 'INVOICE 0.00 0.00 [VAT -19.00, TVA 19.00]'"
    })
    void aChangeOfTaxAloneGivesADocument(String total, String title, String tax, String expected) {
        Story story = new Story()
                .agree(taxed("MUG", 1, "119.00", "VAT", "19.00"))
                .pay("119.00")
                .agree(taxed("MUG", -1, "-119.00", "VAT", "-19.00"), taxed("MUG", 1, total, title, tax));

        Document document = Desk.following(story).issued().get(1);
        Figures figures = document.figures();
        List<String> taxes = figures.taxes().stream()
                .map(each -> each.title() + " " + each.amount())
                .toList();
        assertThat(document.heading().kind() + " " + figures.net() + " " + figures.tax() + " " + taxes)
                .isEqualTo(expected);
    }

    @Test
    void twoDoubtfulSalesOnOneDocumentEachSayWhatTheOtherKeepsBack() {
        Desk desk = Desk.following(new Story()
                .agree(Story.other(LineKind.UNKNOWN, "1.00"), Story.other(LineKind.UNKNOWN, "2.00"))
                .pay("3.00"));

        assertThat(desk.standing().holds())
                .hasSize(2)
                .allSatisfy(hold -> assertThat(hold.choice(BOOK).orElseThrow().description())
                        .contains("until the order's other holds are settled", "an invoice of USD 3.00"));
        assertThat(desk.resolve(BOOK).documents()).containsExactly("INV 3.00: UNKNOWN 3.00");
    }
}
