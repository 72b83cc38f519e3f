package dev.bookonce.tests.histories;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Refund;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What might happen next to an order in a shop that overwrites it. Some of it will turn out to be impossible. */
abstract class OverwritingMoves<S extends PracticeShop> {
    final OrderState order;
    final Dice dice;
    final List<List<Step>> moves = new ArrayList<>();

    /** One of the order's goods. */
    final String name;

    /** An amount that is less than any of them costs. */
    final String small;

    private final Class<S> platform;
    private final List<Step> soFar;

    OverwritingMoves(Class<S> platform, OrderState order, List<Step> soFar, Dice dice) {
        this.platform = platform;
        this.order = order;
        this.soFar = soFar;
        this.dice = dice;
        name = dice.oneOf(order.goods().toList()).product().name();
        small = dice.amount(1, 400);
    }

    /** Each move is one step, or a few that belong together. */
    abstract List<List<Step>> possible();

    /** The last steps that some lives have. */
    abstract List<Step> endings();

    final Step note() {
        String note = "n" + dice.between(1, 999);
        return step("note " + note, it -> it.note(note));
    }

    final Step deletion() {
        return step("delete", Step.Kind.DELETION, PracticeOrder::delete);
    }

    final void addDeclinedCard() {
        add(
                step("decline the card", Step.Kind.DECLINED_CARD, PracticeOrder::declineCard),
                step("pay", PracticeOrder::pay));
    }

    /** Unshipped units are always restocked. */
    final void addPartialRefunds() {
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
    }

    final void maybeAddFullRefund() {
        if (dice.percent(40)) {
            add(
                    order.fulfillments().isEmpty() && dice.percent(50)
                            ? step("cancel and refund", PracticeOrder::cancel)
                            : step("refund everything", it -> it.refund(Refunding::everything)));
        }
    }

    final Step edit(Step.Kind kind) {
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

    final Refunding oneWithNoRestock(Refunding refund) {
        return refund.units(name, 1, Refund.Restock.NO_RESTOCK);
    }

    final boolean has(Step.Kind kind) {
        return soFar.stream().anyMatch(step -> step.kind() == kind);
    }

    final void add(Step... steps) {
        moves.add(List.of(steps));
    }

    final Step step(String description, Consumer<PracticeOrder> action) {
        return step(description, Step.Kind.ORDINARY, action);
    }

    final Step step(String description, Step.Kind kind, Consumer<PracticeOrder> action) {
        return inShop(description, kind, (shop, it) -> action.accept(it));
    }

    final Step inShop(String description, Step.Kind kind, BiConsumer<S, PracticeOrder> action) {
        return new Step(description, kind, shop -> action.accept(platform.cast(shop), shop.order(order.id())));
    }
}
