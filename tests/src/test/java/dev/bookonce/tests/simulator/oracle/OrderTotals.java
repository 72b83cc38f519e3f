package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Trigger;
import dev.bookonce.tests.histories.Step;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Judges one order of a shop that overwrites its orders. Which documents it gets depends on when it is read, so only their sums are judged. */
final class OrderTotals {
    private static final BigDecimal CENTS_OF_ROUNDING = BigDecimal.valueOf(2);

    final Map<String, Integer> reserved = new TreeMap<>();
    final Map<String, Integer> onHand = new TreeMap<>();
    private final Set<Step.Kind> steps = EnumSet.noneOf(Step.Kind.class);
    private OrderState truth;
    private Swings inShop = Swings.NONE;
    private Swings inBooks = Swings.NONE;
    private BigDecimal tax = BigDecimal.ZERO;

    /** The most that it has had taken off. A refund leaves the voucher on the order. */
    private BigDecimal voucher = BigDecimal.ZERO;

    void became(OrderState state, Step.Kind step) {
        truth = state;
        steps.add(step);
        inShop = inShop.after(Totals.of(state).plus(inShop.net().negate()));
    }

    /** The order is shown as not sold for the time being, so the books may take it back and sell it again. */
    void wasUnsold() {
        mayGoAndComeBack(inShop.net().owed());
    }

    /** An edit spreads the voucher over the lines anew, so the books may credit it on some and invoice it on others. */
    void spreadsItsVoucherAnew(OrderState next) {
        voucher = voucher.max(next.discounts());
        if (truth != null
                && next.agreements().stream()
                        .skip(truth.agreements().size())
                        .anyMatch(each -> each.reason() == Agreement.Reason.ORDER_EDIT)) {
            mayGoAndComeBack(voucher.add(voucher));
        }
    }

    private void mayGoAndComeBack(BigDecimal owed) {
        var swing = new Totals(owed, BigDecimal.ZERO);
        inShop = inShop.after(swing.negate()).after(swing);
    }

    boolean hasBookedPayment() {
        return inBooks.up().held().signum() > 0;
    }

    Optional<Refund> deletedRefund() {
        return steps.contains(Step.Kind.DELETED_REFUND) ? vanishedRefunds().findFirst() : Optional.empty();
    }

    boolean awaitsAnAudit() {
        return deletedRefund().isPresent()
                && inBooks.net().held().compareTo(inShop.net().held()) != 0;
    }

    boolean isGone() {
        return steps.contains(Step.Kind.DELETION) || steps.contains(Step.Kind.TRASHED);
    }

    void add(JsonNode entry) {
        JsonNode data = entry.path("data");
        int sign = Set.of("credit_note", "refund").contains(data.path("kind").asString("")) ? -1 : 1;
        switch (entry.path("type").asString()) {
            case "invoice.issued", "credit_note.issued" -> {
                inBooks = inBooks.after(new Totals(Fields.amount(data, "total", sign), BigDecimal.ZERO));
                tax = tax.add(Fields.amount(data, "tax", sign));
            }
            case "payment.recorded" ->
                inBooks = inBooks.after(new Totals(BigDecimal.ZERO, Fields.amount(data, "amount", sign)));
            case "stock.moved" ->
                data.path("moves").forEach(move -> {
                    count(
                            reserved,
                            move.path("sku").asString(),
                            move.path("reserved").asInt());
                    count(
                            onHand,
                            move.path("sku").asString(),
                            move.path("onHand").asInt());
                });
            case "document.updated" -> {}
            default -> throw new Violation(Kind.INVENTED, "Entry " + FeedTail.summary(entry) + " has no cause.");
        }
        requireAtMost(
                Kind.FALSE_CREDIT_NOTE,
                "credited",
                inShop.down().owed(),
                inBooks.down().owed());
        requireAtMost(
                Kind.INVENTED, "invoiced", inShop.up().owed(), inBooks.up().owed());
        requireAtMost(
                Kind.INVENTED, "refunded", inShop.down().held(), inBooks.down().held());
        requireAtMost(Kind.INVENTED, "paid", inShop.up().held(), inBooks.up().held());
    }

    void checkDeletions() {
        if (isGone()) {
            requireEqual(Kind.BOOKS_DIFFER, of("reservation"), Map.of(), reserved);
        } else if (awaitsAnAudit()) {
            checkPayments();
        }
    }

    /** What happened to an order just before it went may never have been read. */
    void checkAtRest(Trigger invoiceOn, String status) {
        if (isGone()) {
            return;
        }
        boolean due = truth.account().isDue(invoiceOn) || (inBooks.up().owed().signum() > 0 && mayShowNothingToShip());
        checkPayments();
        requireEqual(
                Kind.BOOKS_DIFFER,
                of("total"),
                due ? truth.account().owed() : BigDecimal.ZERO,
                inBooks.net().owed());
        if (due) {
            checkTax();
        }
        checkStock();
        if (List.of("held", "waiting").contains(status)) {
            throw new Violation(Kind.HELD, "Order " + truth.id() + " is " + status + " for no cause.");
        }
    }

    /** An edit has taken off all its goods. If that was never seen, it is an order that falls due when it is paid. */
    private boolean mayShowNothingToShip() {
        return truth.account().isDue(Trigger.PAID)
                && truth.fulfillments().isEmpty()
                && truth.account().reserved().isEmpty()
                && truth.agreements().stream().anyMatch(each -> each.reason() == Agreement.Reason.ORDER_EDIT);
    }

    private void checkPayments() {
        requireEqual(
                Kind.BOOKS_DIFFER,
                of("money"),
                inShop.net().held(),
                inBooks.net().held());
    }

    /** Money that is given or kept beside the lines has no tax in the shop's account, and takes its share in the books. */
    private void checkTax() {
        BigDecimal besideTheLines = truth.refunds().stream()
                .map(refund -> refund.worth().withheld().abs())
                .reduce(
                        steps.contains(Step.Kind.LESS_VOUCHER)
                                ? tax.ulp().multiply(CENTS_OF_ROUNDING)
                                : BigDecimal.ZERO,
                        BigDecimal::add);
        if (truth.account().owed().signum() == 0) {
            requireEqual(Kind.BOOKS_DIFFER, of("tax"), BigDecimal.ZERO, tax);
        } else if (tax.subtract(truth.account().tax()).abs().compareTo(besideTheLines) > 0) {
            throw new Violation(
                    Kind.BOOKS_DIFFER,
                    of("tax") + " should be within " + besideTheLines + " of "
                            + truth.account().tax() + ", and is " + tax + ".");
        }
    }

    /** The shop's account leaves out the units of a refund that has vanished. They are the customer's after all. */
    private void checkStock() {
        var shouldReserve = new TreeMap<>(truth.account().reserved());
        var shouldMove = new TreeMap<>(truth.account().onHand());
        vanishedRefunds()
                .forEach(refund -> refund.items().forEach(item -> {
                    Product product = truth.lines().get(item.units().line()).product();
                    if (product.movesStock() && truth.fulfillments().isEmpty()) {
                        count(shouldReserve, product.sku(), item.units().quantity());
                    } else if (product.movesStock()
                            && Long.parseLong(refund.id())
                                    < Long.parseLong(truth.fulfillments().get(0).id())) {
                        count(shouldMove, product.sku(), -item.units().quantity());
                    }
                }));
        requireEqual(Kind.BOOKS_DIFFER, of("reservation"), shouldReserve, reserved);
        requireEqual(Kind.BOOKS_DIFFER, of("stock on hand"), shouldMove, onHand);
    }

    private Stream<Refund> vanishedRefunds() {
        return truth.refunds().stream()
                .filter(refund -> truth.transactionsOf(refund).stream()
                        .anyMatch(each -> each.isRefund(Transaction.Status.FAILURE)));
    }

    private void requireAtMost(Kind kind, String what, BigDecimal inTheShop, BigDecimal inTheBooks) {
        if (inTheBooks.compareTo(inTheShop) > 0) {
            throw new Violation(
                    kind,
                    "The books have " + what + " " + inTheBooks + " for order " + truth.id() + ", and the shop only "
                            + inTheShop + ".");
        }
    }

    private String of(String what) {
        return "The " + what + " of order " + truth.id();
    }

    static void count(Map<String, Integer> units, String sku, int more) {
        units.merge(sku, more, Integer::sum);
        units.remove(sku, 0);
    }
}
