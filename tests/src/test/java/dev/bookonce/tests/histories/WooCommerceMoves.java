package dev.bookonce.tests.histories;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.practice.woocommerce.PracticeWooCommerce;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What might happen to an order in WooCommerce next. Some of it will turn out to be impossible. */
final class WooCommerceMoves {
    private final OrderState order;
    private final List<Step> soFar;
    private final Dice dice;
    private final List<List<Step>> moves = new ArrayList<>();
    private final String name;
    private final String small;

    WooCommerceMoves(OrderState order, List<Step> soFar, Dice dice) {
        this.order = order;
        this.soFar = soFar;
        this.dice = dice;
        name = dice.oneOf(order.goods().toList()).product().name();
        small = dice.amount(1, 400);
    }

    /** Each move is one step, or a few that belong together. */
    List<List<Step>> possible() {
        String note = "n" + dice.between(1, 999);
        add(step("note " + note, it -> it.note(note)));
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

    List<Step> endings() {
        return List.of(
                inShop("trash for good", Step.Kind.TRASHED, PracticeWooCommerce::trash),
                step("delete", Step.Kind.DELETION, PracticeOrder::delete));
    }

    private void untilPaid() {
        // Several times over, since most orders get paid.
        for (int weight = 0; weight < 3; weight++) {
            add(step("pay", PracticeOrder::pay));
        }
        add(
                step("decline the card", Step.Kind.DECLINED_CARD, PracticeOrder::declineCard),
                step("pay", PracticeOrder::pay));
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

    private Step edit(Step.Kind kind) {
        Item extra = Item.item("NEW-" + order.lines().size(), 1, dice.amount(500, 9999));
        return switch (dice.between(0, 2)) {
            case 0 ->
                step(
                        "edit: add " + extra.product().name() + " at "
                                + extra.product().unitPrice(),
                        kind,
                        it -> it.edit(edit -> edit.add(extra)));
            case 1 -> step("edit: remove 1 " + name, kind, it -> it.edit(edit -> edit.remove(name, 1)));
            default ->
                step(
                        "edit: discount " + name + " by " + small,
                        kind,
                        it -> it.edit(edit -> edit.discount(name, small)));
        };
    }

    /** WooCommerce counts a line's restocked units and not which refund they belong to, so unshipped ones are always restocked. */
    private void refunding() {
        add(step("refund 1 " + name, it -> it.refund(name, 1)));
        add(dice.oneOf(List.of(
                step("refund the amount " + small, it -> it.refundAmount(small)),
                step(
                        "refund 1 " + name + " and shipping",
                        it -> it.refund(refund -> refund.units(name, 1).shipping())),
                step(
                        "refund 1 " + name + " paying " + small,
                        it -> it.refund(refund -> refund.units(name, 1).paying(small))))));
        if (!order.fulfillments().isEmpty()) {
            add(step("refund 1 " + name + " with no restock", it -> it.refund(this::oneWithNoRestock)));
        }
        if (!has(Step.Kind.AT_THE_GATEWAY) && !has(Step.Kind.DELETED_REFUND)) {
            refundsThatEndTheOrderOrVanish();
        }
    }

    private void refundsThatEndTheOrderOrVanish() {
        if (dice.percent(40)) {
            add(
                    order.fulfillments().isEmpty() && dice.percent(50)
                            ? step("cancel and refund", PracticeOrder::cancel)
                            : step("refund everything", it -> it.refund(Refunding::everything)));
        }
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

    private Refunding oneWithNoRestock(Refunding refund) {
        return refund.units(name, 1, Refund.Restock.NO_RESTOCK);
    }

    private boolean has(Step.Kind kind) {
        return soFar.stream().anyMatch(step -> step.kind() == kind);
    }

    private void add(Step... steps) {
        moves.add(List.of(steps));
    }

    private Step step(String description, Consumer<PracticeOrder> action) {
        return step(description, Step.Kind.ORDINARY, action);
    }

    private Step step(String description, Step.Kind kind, Consumer<PracticeOrder> action) {
        return inShop(description, kind, (shop, it) -> action.accept(it));
    }

    private Step inShop(String description, Step.Kind kind, BiConsumer<PracticeWooCommerce, PracticeOrder> action) {
        return new Step(description, kind, shop -> action.accept((PracticeWooCommerce) shop, shop.order(order.id())));
    }
}
