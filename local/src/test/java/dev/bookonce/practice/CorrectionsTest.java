package dev.bookonce.practice;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Trigger;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CorrectionsTest extends ShopFixture {
    private final PracticeOrder order = shop.place(item("MUG", 2, "50.00")).pay();

    @Test
    void anEditsDiscountReversesAndRestatesTheLine() {
        order.edit(edit -> edit.discount("MUG", "20.00"));

        assertThat(ledger(order)).endsWith("ORDER_EDIT: UPDATE PRODUCT -100.0, ORDER PRODUCT 80.0");
        assertThat(order.account().reserved()).containsExactly(entry("MUG", 2));
    }

    @Test
    void aPayoutDoesNotLowerTheDebtAgain() {
        order.edit(edit -> edit.remove("MUG", 1)).payOut();

        assertThat(ledger(order)).endsWith("ORDER_EDIT: RETURN PRODUCT -50.0", "REFUND: RETURN ADJUSTMENT -50.0");
        assertThat(order.account().owed()).isEqualTo("50.00");
        assertThat(order.account().refunded()).isEqualTo("50.00");
    }

    @Test
    void aPayoutCanLeaveTheLedgerAlone() {
        order.edit(edit -> edit.remove("MUG", 1)).payOutWithoutSale();

        assertThat(ledger(order)).hasSize(2);
        assertThat(order.account().balance()).isZero();
    }

    @Test
    void anAmountAloneLowersTheDebtButNotTheTotal() {
        order.refundAmount("10.00");

        assertThat(total(order)).isEqualTo("100.0");
        assertThat(order.account().owed()).isEqualTo("90.00");
    }

    @Test
    void payingLessThanTheLinesAddsAnAdjustment() {
        order.refund(refund -> refund.units("MUG", 1).paying("46.00"));

        assertThat(ledger(order)).endsWith("REFUND: RETURN PRODUCT -50.0, RETURN ADJUSTMENT 4.0");
        assertThat(order.account().owed()).isEqualTo("54.00");
    }

    @Test
    void aPendingRefundCountsWhenItCompletes() {
        order.refund(refund -> refund.units("MUG", 1).pending());
        assertThat(order.account().owed()).isEqualTo("100.00");
        assertThat(order.account().isPending()).isTrue();
        shop.webhooks().drain();
        pass(Duration.ofDays(2));

        order.quietly().completeRefund();

        assertThat(ledger(order))
                .endsWith("REFUND: RETURN PRODUCT -50.0, RETURN ADJUSTMENT 50.0, RETURN ADJUSTMENT -50.0");
        assertThat(order.account().owed()).isEqualTo("50.00");
        assertThat(field(order, "updatedAt")).isEqualTo("2026-03-01T12:00:00Z");
        assertThat(shop.webhooks().drain()).isEmpty();
    }

    @Test
    void theOffsetCanComeInANewAgreement() {
        order.refund(refund -> refund.paying("40.00").pending()).completeRefundInNewAgreement();

        assertThat(ledger(order))
                .endsWith("REFUND: RETURN ADJUSTMENT -40.0, RETURN ADJUSTMENT 40.0", "REFUND: RETURN ADJUSTMENT -40.0");
    }

    @Test
    void aFailedRefundNeverCounts() {
        order.refund(refund -> refund.units("MUG", 1).pending()).failRefund();

        assertThat(read(order, "transactions { status }").findValuesAsString("status"))
                .containsExactly("SUCCESS", "FAILURE");
        assertThat(order.account().owed()).isEqualTo("100.00");
    }

    @Test
    void aReturnShowsItsRestockTwiceAndCountsItOnce() {
        order.fulfil()
                .openReturn("MUG", 1)
                .restock()
                .refund(terms -> terms.fee("4.00"))
                .close();

        JsonNode shown = read(order, """
                refunds { refundLineItems(first: 1) { nodes { restockType } } }
                returns(first: 1) { nodes { reverseFulfillmentOrders(first: 1) { nodes {
                  lineItems(first: 1) { nodes { dispositions { type } } } } } } }""");
        assertThat(shown.findValuesAsString("restockType")).containsExactly("RETURN");
        assertThat(shown.findValuesAsString("type")).containsExactly("RESTOCKED");
        assertThat(ledger(order)).endsWith("RETURN: RETURN PRODUCT -50.0, ORDER FEE 4.0");
        assertThat(order.account().onHand()).containsExactly(entry("MUG", -1));
        assertThat(order.account().refunded()).isEqualTo("46.00");
    }

    @Test
    void anExchangeIsOneAgreementAndAnEmptyRefund() {
        order.fulfil().openReturn().exchangeFor(item("VASE", 1, "250.00"));

        assertThat(ledger(order)).hasSize(2).endsWith("RETURN: RETURN PRODUCT -100.0, ORDER PRODUCT 250.0");
        assertThat(order.state().refunds())
                .singleElement()
                .matches(refund -> refund.transactions().isEmpty());
        assertThat(order.account().balance()).isEqualTo("150.00");
    }

    @Test
    void aCancelledFulfilmentIsReservedAgain() {
        Account account = order.fulfil().cancelFulfilment().account();

        assertThat(account.onHand()).isEmpty();
        assertThat(account.reserved()).containsExactly(entry("MUG", 2));
    }

    @Test
    void cancellingAnUnpaidOrderReversesItAndItNeverFallsDue() {
        PracticeOrder unpaid =
                shop.place(item("MUG", 2, "50.00"), shipping("5.00")).cancel();

        assertThat(ledger(unpaid)).endsWith("REFUND: RETURN PRODUCT -100.0, RETURN SHIPPING -5.0");
        assertThat(unpaid.account().isDue(Trigger.PAID)).isFalse();
        assertThat(unpaid.account().movements()).isEmpty();
    }

    @Test
    void cancellingWithoutARefundOnlyReleasesTheStock() {
        order.cancelWithoutRefund();

        assertThat(ledger(order)).hasSize(1);
        assertThat(total(order)).isEqualTo("100.0");
        assertThat(order.account().reserved()).isEmpty();
        assertThat(order.refund(Refunding::everything).account().owed()).isZero();
    }

    @Test
    void aDeletedOrderKeepsItsMoneyAndReleasesItsStock() {
        order.delete();

        assertThat(order.account().owed()).isEqualTo("100.00");
        assertThat(order.account().reserved()).isEmpty();
        assertThatThrownBy(order::fulfil).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anImpossibleActionChangesNothing() {
        OrderState before = order.state();

        assertThatThrownBy(() -> order.edit(edit -> edit.remove("MUG", 1).remove("MUG", 2)))
                .hasMessage("The order has 1 unshipped units of MUG to use, not 2.");
        assertThatThrownBy(() -> order.refundAmount("100.01")).hasMessage("Up to 100.00 can be refunded, not 100.01.");
        assertThat(order.state()).isEqualTo(before);
    }

    @Test
    void theLedgerMisbehavesUntilMended() {
        assertThat(ledger(order.misbehave().addUnknownSale("5.00"))).endsWith("ORDER_EDIT: UNKNOWN UNKNOWN 5.0");
        assertThat(total(order)).isEqualTo("105.0");
        assertThat(ledger(order.misbehave().changeFirstSale("90.00"))).containsExactly("ORDER: ORDER PRODUCT 90.0");
        assertThat(ledger(order.misbehave().dropFirstSale())).containsExactly("ORDER: ");
        assertThat(total(order.misbehave().misstateTotalBy("0.01"))).isEqualTo("100.01");
        assertThat(total(order.misbehave().mend())).isEqualTo("100.0");
    }
}
