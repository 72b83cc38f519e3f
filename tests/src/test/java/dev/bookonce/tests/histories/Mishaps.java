package dev.bookonce.tests.histories;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Gives an ordinary history an ending that is not: a refund that fails, a sale of an unknown type, a deletion. */
public final class Mishaps {
    /** More than any basket, so that no adjustment can make up for it. */
    public static final BigDecimal UNKNOWN_AMOUNT = new BigDecimal("900000");

    private final String orderId;
    private final Dice dice;
    private final List<Step> steps;
    private final PracticeShop rehearsal;

    private Mishaps(String orderId, List<Step> soFar, Dice dice) {
        this.orderId = orderId;
        this.dice = dice;
        steps = new ArrayList<>(soFar);
        rehearsal = OrderHistory.play(soFar);
    }

    /** Most histories are left as they are. */
    public static OrderHistory maybe(OrderHistory history, Dice dice) {
        List<Step> ordinary = history.steps();
        boolean held = dice.percent(25);
        boolean deleted = dice.percent(10);
        if (!held && !deleted) {
            return history;
        }
        int kept = held ? ordinary.size() : dice.between(1, ordinary.size());
        var mishaps = new Mishaps(history.orderId(), ordinary.subList(0, kept), dice);
        if (held && !mishaps.order().isCancelled()) {
            mishaps.causeHolds();
        }
        if (deleted) {
            mishaps.add("delete", Step.Kind.DELETION, PracticeOrder::delete);
        }
        return new OrderHistory(history.orderId(), List.copyOf(mishaps.steps));
    }

    private void causeHolds() {
        switch (order().account().balance().signum()) {
            case 1 -> add("pay", Step.Kind.ORDINARY, PracticeOrder::pay);
            case -1 -> add("pay out", Step.Kind.ORDINARY, PracticeOrder::payOut);
            default -> {}
        }
        Optional<BigDecimal> failed = dice.percent(75) ? failARefund() : Optional.empty();
        // An order that is called paid, with payments short of its placement and of its ledger, looks imported.
        if (dice.percent(60) && order().account().paid().compareTo(placedFor()) >= 0) {
            add(
                    "add a sale of an unknown type",
                    Step.Kind.UNKNOWN_SALE,
                    it -> it.misbehave().addUnknownSale(UNKNOWN_AMOUNT.toPlainString()));
        }
        failed.filter(any -> dice.percent(35))
                .map(BigDecimal::toPlainString)
                .ifPresent(amount ->
                        add("refund " + amount + " again", Step.Kind.FAILED_REFUND, it -> it.refundAmount(amount)));
    }

    /** Returns the amount, or nothing if there are no goods that the shop could pay back in full. */
    private Optional<BigDecimal> failARefund() {
        BigDecimal refundable = order().account().refundable();
        List<Line> lines = order().goods()
                .filter(line -> line.counts().current() > 0)
                .filter(line -> line.remaining()
                                .total()
                                .compareTo(BigDecimal.valueOf(line.counts().current()))
                        > 0)
                .filter(line -> line.remaining().total().compareTo(refundable) <= 0)
                .toList();
        if (lines.isEmpty() || !order().returns().isEmpty()) {
            return Optional.empty();
        }
        String name = dice.oneOf(lines).product().name();
        add(
                "refund 1 " + name + ", pending",
                Step.Kind.FAILED_REFUND,
                it -> it.refund(refund -> refund.units(name, 1).pending()));
        BigDecimal amount = refundable.subtract(order().account().refundable());
        add("the refund fails", Step.Kind.FAILED_REFUND, PracticeOrder::failRefund);
        return Optional.of(amount);
    }

    private BigDecimal placedFor() {
        return order().agreements().get(0).sales().stream()
                .map(sale -> sale.charge().total())
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private OrderState order() {
        return rehearsal.order(orderId).state();
    }

    private void add(String name, Step.Kind kind, Consumer<PracticeOrder> action) {
        var step = new Step(name, kind, shop -> action.accept(shop.order(orderId)));
        step.applyTo(rehearsal);
        steps.add(step);
    }
}
