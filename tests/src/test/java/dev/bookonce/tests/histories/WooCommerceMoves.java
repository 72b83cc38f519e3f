package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import java.util.List;
import java.util.function.UnaryOperator;

/** What might happen to an order in WooCommerce next.   */
final class WooCommerceMoves extends OverwritingMoves<PracticeWooCommerce> {
    WooCommerceMoves(OrderState order, List<Step> soFar, Dice dice) {
        super(PracticeWooCommerce.class, order, soFar, dice);
    }

    @Override
    List<List<Step>> possible() {
        add(note());
        if (dice.percent(30)) {
            add(
                    inShop("trash", Step.Kind.ORDINARY, PracticeWooCommerce::trash),
                    inShop("restore", Step.Kind.ORDINARY, PracticeWooCommerce::restore));
        }
        if (order.isCancelled()) {
            return moves;
        }
        if (!order.account().isDue(Trigger.PAID)) {
            untilPaid();
            return moves;
        }
        add(step("complete", PracticeOrder::fulfil));
        // A second payment would leave no trace, so an order that was edited upwards stays short of its total.
        if (order.account().balance().signum() == 0) {
            refunding();
            editingAfterPayment();
        }
        return moves;
    }

    @Override
    List<Step> endings() {
        return List.of(inShop("trash for good", Step.Kind.TRASHED, PracticeWooCommerce::trash), deletion());
    }

    private void untilPaid() {
        // Several times over, since most orders get paid.
        for (int weight = 0; weight < 3; weight++) {
            add(step("pay", PracticeOrder::pay));
        }
        addDeclinedCard();
        add(edit(Step.Kind.ORDINARY));
        if (dice.percent(50)) {
            add(step("cancel", PracticeOrder::cancel));
        }
    }

    private void editingAfterPayment() {
        if (!has(Step.Kind.EDIT_AFTER_PAYMENT) && order.fulfillments().isEmpty()) {
            add(edit(Step.Kind.EDIT_AFTER_PAYMENT), step("pay out what is owing", it -> {
                if (it.account().balance().signum() < 0) {
                    it.payOut();
                } else {
                    it.touch();
                }
            }));
        }
    }

    /** WooCommerce counts a line's restocked units and not which refund they belong to, so unshipped ones are always restocked. */
    private void refunding() {
        addPartialRefunds();
        if (!has(Step.Kind.AT_THE_GATEWAY) && !has(Step.Kind.DELETED_REFUND)) {
            refundsThatEndTheOrderOrVanish();
        }
    }

    private void refundsThatEndTheOrderOrVanish() {
        maybeAddFullRefund();
        Step declined = step(
                "the gateway declines",
                Step.Kind.AT_THE_GATEWAY,
                it -> it.quietly().failRefund());
        if (dice.percent(50)) {
            add(askTheGateway(this::oneWithNoRestock), declined);
        } else {
            add(
                    askTheGateway(this::oneWithNoRestock),
                    step("a plugin saves the order", Step.Kind.AT_THE_GATEWAY, PracticeOrder::touch),
                    declined);
        }
        if (dice.percent(40)) {
            add(
                    askTheGateway(refund -> refund.units(name, 1)),
                    step("the gateway pays", Step.Kind.AT_THE_GATEWAY, PracticeOrder::completeRefund));
        }
        Step mistaken = step("refund 1 " + name + " by mistake", it -> it.refund(this::oneWithNoRestock));
        add(
                mistaken,
                dice.percent(70)
                        ? inShop("delete the refund", Step.Kind.DELETED_REFUND, PracticeWooCommerce::deleteRefund)
                        : inShop(
                                "delete the refund by the API",
                                Step.Kind.DELETED_REFUND,
                                PracticeWooCommerce::deleteRefundByApi));
    }

    /** It ends any lag, since a cache that kept a refund which vanishes with no date could not be told from the shop. */
    private Step askTheGateway(UnaryOperator<Refunding> contents) {
        return step(
                "ask the gateway to refund 1 " + name,
                it -> it.catchUp()
                        .quietly()
                        .refund(refund -> contents.apply(refund).pending()));
    }
}
