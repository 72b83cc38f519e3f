package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import dev.bookonce.practice.prestashop.orders.SlipForm;
import dev.bookonce.practice.state.OrderState;
import java.util.List;

/** What might happen to an order in PrestaShop next. */
final class PrestaShopMoves extends OverwritingMoves<PracticePrestaShop> {

    /** Nothing says which order of a cart a payment is for. So these are paid in full, and are neither edited nor deleted. */
    private final boolean split;

    PrestaShopMoves(OrderState order, List<Step> soFar, Dice dice) {
        super(PracticePrestaShop.class, order, soFar, dice);
        split = has(Step.Kind.SPLIT_CART);
    }

    @Override
    List<List<Step>> possible() {
        add(note());
        if (split) {
            ofTheSibling();
        }
        if (order.isCancelled()) {
            return moves;
        }
        add(step("ship", PracticeOrder::fulfil));
        // A slip with no lines pays out an edit or is goodwill, and after a later edit nothing would say which.
        if (!split
                && order.fulfillments().isEmpty()
                && order.refunds().stream().noneMatch(refund -> refund.items().isEmpty())) {
            add(edit(
                    order.account().paid().signum() > 0 && dice.percent(50)
                            ? Step.Kind.EDIT_AFTER_PAYMENT
                            : Step.Kind.ORDINARY));
        }
        int balance = order.account().balance().signum();
        if (balance > 0) {
            paying();
        } else if (balance == 0) {
            refunding();
        } else {
            add(step("pay out what is owing", PracticeOrder::payOut));
        }
        return moves;
    }

    @Override
    List<Step> endings() {
        return List.of(split ? note() : deletion());
    }

    private void paying() {
        add(step("pay", PracticeOrder::pay));
        add(step("pay through the Webservice", it -> it.quietly().pay()));
        if (split) {
            add(inShop(
                    "pay for the whole cart",
                    Step.Kind.ORDINARY,
                    (shop, it) -> shop.payTogether(List.of(it, sibling(shop)))));
        } else {
            add(step("pay " + small + " by transfer", it -> it.pay(small, "bank_deposit")));
        }
        if (order.transactions().isEmpty() && order.fulfillments().isEmpty()) {
            addDeclinedCard();
            add(step("cancel", PracticeOrder::cancel));
        }
    }

    private void refunding() {
        addPartialRefunds();
        // A paid order that is cancelled with nothing left to refund waits for a slip, and rightly so.
        if (order.currentTotal().signum() > 0) {
            maybeAddFullRefund();
        }

        add(inShop(
                "refund 1 " + name + " less the voucher",
                Step.Kind.LESS_VOUCHER,
                (shop, it) -> shop.refundLessVoucher(it, name, 1)));
        add(inShop(
                "refund 1 " + name + " with the chosen amount " + small,
                Step.Kind.ORDINARY,
                (shop, it) -> shop.refund(
                        it,
                        SlipForm.CHOSEN_AMOUNT,
                        refund -> refund.units(name, 1).paying(small))));
    }

    private void ofTheSibling() {
        add(inShop(
                "pay for the sofas and ship them",
                Step.Kind.ORDINARY,
                (shop, it) -> sibling(shop).pay().fulfil()));
        add(
                inShop(
                        "pay for the sofas",
                        Step.Kind.ORDINARY,
                        (shop, it) -> sibling(shop).pay()),
                inShop(
                        "refund a sofa",
                        Step.Kind.ORDINARY,
                        (shop, it) -> sibling(shop).refund("SOFA", 1)));
    }

    private PracticeOrder sibling(PracticePrestaShop shop) {
        return shop.order(PrestaShopHistory.siblingOf(order.id()));
    }
}
