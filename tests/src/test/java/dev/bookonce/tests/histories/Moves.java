package dev.bookonce.tests.histories;

import static dev.bookonce.practice.Item.item;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticePayments;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.Account;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What might ordinarily happen to an order next. Some of it will turn out to be impossible. */
final class Moves {
    private final OrderState order;
    private final Account account;
    private final Dice dice;
    private final List<Step> steps = new ArrayList<>();
    private final String name;
    private final int units;
    private final String small;
    private final Item extra;

    Moves(OrderState order, Dice dice) {
        this.order = order;
        this.account = order.account();
        this.dice = dice;
        name = dice.oneOf(order.goods().toList()).product().name();
        units = dice.between(1, 2);
        small = dice.amount(1, 400);
        extra = item("NEW-" + order.lines().size(), 1, dice.amount(500, 9999));
    }

    List<Step> ordinary() {
        details();
        if (account.hasPendingRefund()) {
            settling();
            return steps;
        }
        if (account.balance().signum() < 0) {
            add("pay out", PracticeOrder::payOut);
            add("pay out with no sale", PracticeOrder::payOutWithoutSale);
        }
        if (order.isCancelled()) {
            return steps;
        }
        if (account.hasOpenReturn()) {
            returning(order.returns().get(order.returns().size() - 1));
        } else {
            paying();
            shippingAndEditing();
            refunding();
        }
        return steps;
    }

    /** The steps after which nothing is pending. */
    List<Step> looseEnds() {
        if (account.hasPendingRefund()) {
            add("settle the refund", PracticeOrder::completeRefund);
        }
        if (account.hasOpenReturn()) {
            add("close the return", it -> it.lastReturn().close());
        }
        return steps;
    }

    private void details() {
        String text = "n" + dice.between(1, 999);
        switch (dice.between(0, 2)) {
            case 0 -> add("note " + text, it -> it.note(text));
            case 1 -> add("email " + text, it -> it.email(text + "@example.com"));
            default -> add("PO number " + text, it -> it.contact(contact -> contact.withPoNumber(text)));
        }
        if (!order.pricing().currency().equals(order.pricing().shopCurrency())) {
            String rate = order.pricing()
                    .firstRate()
                    .multiply(BigDecimal.valueOf(dice.between(90, 110), 2))
                    .toPlainString();
            add("the rate moves to " + rate, it -> it.exchangeRate(rate));
        }
    }

    private void settling() {
        add("settle the refund", PracticeOrder::completeRefund);
        add("settle the refund in a new agreement", PracticeOrder::completeRefundInNewAgreement);
        add("settle the refund quietly", it -> it.quietly().completeRefund());
    }

    private void paying() {
        if (account.balance().signum() <= 0) {
            return;
        }
        boolean authorised =
                order.transactions().stream().anyMatch(each -> each.kind() == Transaction.Kind.AUTHORIZATION);
        // Several times over, since most orders get paid.
        for (int weight = 0; weight < 4; weight++) {
            add(authorised ? "capture" : "pay", authorised ? PracticeOrder::capture : PracticeOrder::pay);
        }
        if (order.transactions().isEmpty()) {
            add("authorise", PracticeOrder::authorise);
            add("decline the card", PracticeOrder::declineCard);
        }
        if (account.balance().compareTo(new BigDecimal(small)) > 0) {
            add("pay " + small + " by gift card", it -> it.pay(small, "gift_card"));
            add("pay " + small + " with Shop Cash", it -> it.pay(small, PracticePayments.SHOP_CASH));
        }
    }

    private void shippingAndEditing() {
        String location = dice.oneOf(List.of(PracticeShop.MAIN_LOCATION, "1002"));
        add("fulfil", PracticeOrder::fulfil);
        add("fulfil " + units + " " + name + " from " + location, it -> it.fulfil(name, units, location));
        add("open a return of " + units + " " + name, it -> it.openReturn(name, units));
        add("open a return of everything", PracticeOrder::openReturn);
        add("cancel the fulfilment", PracticeOrder::cancelFulfilment);
        String added = extra.product().name() + " at " + extra.product().unitPrice();
        switch (dice.between(0, 3)) {
            case 0 -> add("edit: add " + added, it -> it.edit(edit -> edit.add(extra)));
            case 1 -> add("edit: remove " + units + " " + name, it -> it.edit(edit -> edit.remove(name, units)));
            case 2 ->
                add(
                        "edit: swap 1 " + name + " for " + added,
                        it -> it.edit(edit -> edit.remove(name, 1).add(extra)));
            default ->
                add("edit: discount " + name + " by " + small, it -> it.edit(edit -> edit.discount(name, small)));
        }
        if (dice.percent(40)) {
            add("cancel", PracticeOrder::cancel);
        }
    }

    private void refunding() {
        Refund.Restock restock =
                dice.oneOf(List.of(Refund.Restock.CANCEL, Refund.Restock.RETURN, Refund.Restock.NO_RESTOCK));
        add(
                "refund " + units + " " + name + " as " + restock,
                it -> it.refund(refund -> refund.units(name, units, restock)));
        if (account.balance().signum() != 0 || account.refundable().signum() == 0) {
            return;
        }
        String odd = dice.amount(400, 6000);
        add(
                "refund 1 " + name + ", pending",
                it -> it.refund(refund -> refund.units(name, 1).pending()));
        switch (dice.between(0, 3)) {
            case 0 -> add("refund the amount " + small, it -> it.refundAmount(small));
            case 1 ->
                add(
                        "refund 1 " + name + " and shipping",
                        it -> it.refund(refund -> refund.units(name, 1).shipping()));
            case 2 ->
                add(
                        "refund 1 " + name + " paying " + odd,
                        it -> it.refund(refund -> refund.units(name, 1).paying(odd)));
            default -> add("refund everything", it -> it.refund(Refunding::everything));
        }
    }

    private void returning(Return open) {
        add("restock the return", it -> it.lastReturn().restock());
        add("discard the return", it -> it.lastReturn().discard());
        if (open.stage() == Return.Stage.PROCESSED) {
            add("close the return", it -> it.lastReturn().close());
            return;
        }
        add("refund the return", it -> it.lastReturn().refund());
        add("refund the return less a fee of " + small, it -> it.lastReturn().refund(terms -> terms.fee(small)));
        add("process the return with no refund", it -> it.lastReturn().process());
        add(
                "exchange the return for " + extra.product().name() + " at "
                        + extra.product().unitPrice(),
                it -> it.lastReturn().exchangeFor(extra));
        add("cancel the return", it -> it.lastReturn().cancel());
    }

    private void add(String description, Consumer<PracticeOrder> action) {
        steps.add(new Step(description, shop -> action.accept(shop.order(order.id()))));
    }
}
