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
import static dev.bookonce.ledger.Story.paidOrder;
import static dev.bookonce.ledger.snapshot.Transaction.State.FAILED;
import static dev.bookonce.ledger.snapshot.Transaction.State.PENDING;
import static dev.bookonce.ledger.snapshot.Transaction.State.SUCCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.ledger.snapshot.Sale;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Wherever and in whatever order Shopify files a pending refund's adjustments, it gives the same documents. */
class PendingRefundsTest {

    enum Kind {
        LINES,
        MONEY_ALONE,
        KEEPING_SOME_BACK,
        PAYING_MORE,
        RETURN,
        EXCHANGE;

        String[] documents() {
            return switch (this) {
                case LINES, RETURN -> new String[] {"CN 40.00 r1: MUG 40.00"};
                case MONEY_ALONE -> new String[] {"CN 40.00 r1: ADJUSTMENT 40.00"};
                case KEEPING_SOME_BACK -> new String[] {"CN 40.00 r1: MUG 80.00, ADJUSTMENT -40.00"};
                case PAYING_MORE -> new String[] {"CN 40.00 r1: MUG 30.00, ADJUSTMENT 10.00"};
                case EXCHANGE -> new String[] {"CN 80.00 r1: MUG 80.00", "INV 40.00: POT 40.00"};
            };
        }

        List<Sale> sales() {
            return switch (this) {
                case LINES, RETURN -> List.of(mugBack());
                case MONEY_ALONE -> List.of(adjustment("-40.00"));
                case KEEPING_SOME_BACK -> List.of(goods("MUG", -2, "-80.00"), adjustment("40.00"));
                case PAYING_MORE -> List.of(goods("MUG", -1, "-30.00"), adjustment("-10.00"));
                case EXCHANGE -> List.of(goods("MUG", -2, "-80.00"), goods("POT", 1, "40.00"));
            };
        }

        String returnId() {
            return this == RETURN || this == EXCHANGE ? "return" : null;
        }
    }

    enum Cancelling {
        FIRST,
        LAST,
        IN_THE_REFUNDS_SECOND_AGREEMENT,
        IN_AN_AGREEMENT_OF_NO_REFUND
    }

    enum Offset {
        IN_THE_SAME_AGREEMENT,
        IN_A_NEW_AGREEMENT,
        IN_AN_AGREEMENT_OF_NO_REFUND,
        UNDER_A_NEW_REFUND
    }

    enum First {
        TRANSACTION,
        OFFSET
    }

    static Stream<Arguments> everyWay() {
        return Stream.of(Kind.values())
                .flatMap(kind -> Stream.of(Cancelling.values())
                        .flatMap(cancelling -> Stream.of(Offset.values())
                                .flatMap(offset -> Stream.of(First.values())
                                        .map(first -> Arguments.of(kind, cancelling, offset, first)))));
    }

    @ParameterizedTest
    @MethodSource("everyWay")
    void itWaitsForBothTheMoneyAndTheOffset(Kind kind, Cancelling cancelling, Offset offset, First first) {
        Story story = pending(kind, cancelling);
        assertCorrections(story, WAITING);

        Runnable pay = () -> story.conclude("r1", SUCCEEDED);
        Runnable file = () -> offset(story, kind, offset);
        (first == First.TRANSACTION ? pay : file).run();
        assertCorrections(story, WAITING);

        (first == First.TRANSACTION ? file : pay).run();
        assertCorrections(story, BOOKED, kind.documents());
    }

    @ParameterizedTest
    @EnumSource(Offset.class)
    void anOffsetDoesNotMakeAFailedRefundACredit(Offset offset) {
        Story story = pending(Kind.LINES, Cancelling.LAST).conclude("r1", FAILED);
        offset(story, Kind.LINES, offset);

        assertCorrections(story, HELD);
    }

    @Test
    void aRefundSplitBetweenAGiftCardAndACardWaitsForTheCard() {
        Story story = paidOrder()
                .refund("r1", null)
                .paying("r1", SUCCEEDED, "10.00")
                .paying("r1", PENDING, "30.00")
                .file("r1", null, adjustment("30.00"), adjustment("-40.00"))
                .step()
                .conclude("r1", SUCCEEDED);
        assertCorrections(story, WAITING);

        assertCorrections(story.append(1, adjustment("-30.00")).step(), BOOKED, "CN 40.00 r1: ADJUSTMENT 40.00");
    }

    @Test
    void anOrderWithMoneyStillToPayWaitsForTheOffsetToo() {
        Story story = paidOrder()
                .agree(goods("POT", 1, "25.00"))
                .refund("r1", PENDING, "15.00", mugBack(), adjustment("15.00"))
                .conclude("r1", SUCCEEDED)
                .append(2, adjustment("-15.00"))
                .step();

        assertCorrections(story, BOOKED, "INV 25.00: POT 25.00", "CN 40.00 r1: MUG 40.00");
    }

    @Test
    void anOffsetThatNeverComesIsHeldAfterFourteenDays() {
        Story story = pending(Kind.LINES, Cancelling.LAST).conclude("r1", SUCCEEDED);
        Desk desk = Desk.following(story).after(Duration.ofDays(14));

        assertThat(desk.standing().reason()).contains("paid out USD 40.00, but Shopify's ledger credits USD 0.00");
        assertThat(desk.resolve(BOOK).corrections()).containsExactly("CN 40.00 r1: MUG 40.00");
        assertThat(Desk.following(story)
                        .after(Duration.ofDays(14))
                        .resolve(DISMISS)
                        .corrections())
                .isEmpty();
    }

    private static Story pending(Kind kind, Cancelling cancelling) {
        var sales = new ArrayList<>(kind.sales());
        Sale cancels = adjustment("40.00");
        if (cancelling == Cancelling.FIRST || cancelling == Cancelling.LAST) {
            sales.add(cancelling == Cancelling.FIRST ? 0 : sales.size(), cancels);
        }
        Story story = paidOrder()
                .refund("r1", kind.returnId())
                .paying("r1", PENDING, "40.00")
                .file(kind.returnId() == null ? "r1" : null, kind.returnId(), sales.toArray(Sale[]::new));
        return switch (cancelling) {
            case FIRST, LAST -> story.step();
            case IN_THE_REFUNDS_SECOND_AGREEMENT ->
                story.file("r1", null, cancels).step();
            case IN_AN_AGREEMENT_OF_NO_REFUND -> story.agree(cancels);
        };
    }

    private static void offset(Story story, Kind kind, Offset where) {
        Sale offset = adjustment("-40.00");
        switch (where) {
            case IN_THE_SAME_AGREEMENT -> story.append(1, offset);
            case IN_A_NEW_AGREEMENT -> story.file("r1", null, offset);
            case IN_AN_AGREEMENT_OF_NO_REFUND -> story.file(null, kind.returnId(), offset);
            case UNDER_A_NEW_REFUND -> story.refund("r2", null).file("r2", null, offset);
        }
        story.step();
    }
}
