package dev.bookonce.statements;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.statements.StatementRow;
import dev.bookonce.contract.statements.StatementRow.Amount;
import dev.bookonce.payouts.Clearing;
import dev.bookonce.statements.Candidates.Paid;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a row's order, and the payments that it clears. An amount alone matches nothing. */
final class RowMatching {

    private static final String NO_PAYMENT =
            "No payment in this shop has its reference, and no order its name and amount.";

    private final Candidates candidates;
    private final Map<String, List<StatementRow>> rowsByReference = new HashMap<>();

    /** @param rows all that are judged together */
    RowMatching(Candidates candidates, List<StatementRow> rows) {
        this.candidates = candidates;
        rows.forEach(row -> row.references()
                .forEach(text -> rowsByReference
                        .computeIfAbsent(text, any -> new ArrayList<>())
                        .add(row)));
    }

    KeptRow match(KeptRow given, GatewayBooks gateway) {
        StatementRow row = given.row();
        return switch (row.kind()) {
            case CHARGE, REFUND -> ofAnOrder(given, gateway);
            case DISPUTE -> asARefund(given).orElseGet(() -> ofAnOrder(given, gateway));
            // A fee that names nothing is the account's own. Any other may be for a sale of another shop.
            case FEE -> row.references().count() == 1 ? given : ofAnOrder(given, gateway);
            case RESERVE, TAX, TRANSFER -> given;
            case OTHER -> row.exchangedFor() != null ? given : given.withWhy("It is no sale, refund, fee or transfer.");
        };
    }

    /** The rate at which the row's order was paid in the row's currency. */
    Optional<BigDecimal> rateOfItsOrder(KeptRow kept) {
        return candidates.ofOrders(kept.orderIds()).stream()
                .map(Paid::payment)
                .filter(payment -> payment.currency().equals(kept.row().currency())
                        && payment.amount().signum() != 0)
                .map(payment -> Clearing.ratio(payment.moved(), payment.amount()))
                .findFirst();
    }

    /** A plugin can enter a reversal in the shop as a refund, under the reversal's own id. The loss is then in the books already. */
    private Optional<KeptRow> asARefund(KeptRow given) {
        StatementRow refund = given.row().withKind(Payout.Kind.REFUND);
        return whole(
                given.withRow(refund),
                candidates.withReference(refund.id()).stream()
                        .filter(paid -> isOfItsKind(paid, refund))
                        .toList());
    }

    private KeptRow ofAnOrder(KeptRow given, GatewayBooks gateway) {
        StatementRow row = given.row();
        return first(row.references(), candidates::withReference)
                .map(found -> byReference(given, found))
                .or(() -> row.references()
                        .skip(1)
                        .flatMap(name -> byName(given, gateway, name).stream())
                        .findFirst())
                .or(() -> first(
                                row.references().skip(1).filter(any -> row.kind() != Payout.Kind.CHARGE),
                                candidates::ofTheOrderOfRow)
                        .map(found -> byItsSale(given, found)))
                .orElseGet(() -> given.withWhy(whyNot(row, gateway)));
    }

    private KeptRow byReference(KeptRow given, List<Paid> found) {
        StatementRow row = given.row();
        List<Paid> ofItsKind =
                found.stream().filter(paid -> isOfItsKind(paid, row)).toList();
        if (ofItsKind.isEmpty()) {
            return byItsSale(given, candidates.ofOrders(found.stream().map(Paid::orderId)));
        }
        // Refunds can share their sale's reference, so only the whole of one tells which it is. A failed one comes
        // back.
        boolean mayBeAPart = row.kind() == Payout.Kind.CHARGE || row.amount().signum() > 0;
        return whole(given, ofItsKind)
                .or(() -> shared(given, ofItsKind))
                .or(() -> ofItsKind.stream()
                        .filter(any -> mayBeAPart)
                        .flatMap(paid -> claim(paid, row).map(claim -> clearing(given, paid, List.of(claim))).stream())
                        .findFirst())
                .orElseGet(() -> ofOrder(given, ofItsKind.get(0))
                        .withWhy("It is not what is left to clear of its order's " + noun(row) + "."));
    }

    /** For a row that bears its sale's reference. */
    private KeptRow byItsSale(KeptRow given, List<Paid> ofTheOrder) {
        StatementRow row = given.row();
        KeptRow linked = ofOrder(given, ofTheOrder.get(0));
        return !row.kind().isPayment()
                ? linked
                : whole(
                                given,
                                ofTheOrder.stream()
                                        .filter(paid -> isOfItsKind(paid, row))
                                        .toList())
                        .orElseGet(() -> linked.withWhy("Its order has no " + noun(row) + " of that amount to clear."));
    }

    /** Other shops have orders of the same names, so the amount and the gateway must fit too. */
    private Optional<KeptRow> byName(KeptRow given, GatewayBooks gateway, String name) {
        StatementRow row = given.row();
        List<Paid> named = candidates.ofOrdersNamed(name).stream()
                .filter(paid -> gateway.takes(paid.payment().gateway()))
                .toList();
        if (!row.kind().isPayment()) {
            return named.stream()
                    .filter(paid -> hasItsAmount(paid, row) || candidates.wasClearedAs(paid, name))
                    .findFirst()
                    .map(paid -> ofOrder(given, paid));
        }
        List<Paid> free = named.stream()
                .filter(paid -> isOfItsKind(paid, row) && !isAnothers(paid))
                .toList();
        return whole(
                        given,
                        free.stream().filter(paid -> hasItsAmount(paid, row)).toList())
                .or(() -> shared(given, free));
    }

    /** A row that has the payment's own reference comes before one that has only its order's name. */
    private boolean isAnothers(Paid paid) {
        return rowsByReference.getOrDefault(paid.payment().reference(), List.of()).stream()
                .anyMatch(row -> isOfItsKind(paid, row));
    }

    private String whyNot(StatementRow row, GatewayBooks gateway) {
        return row.references()
                .skip(1)
                .flatMap(name -> candidates.ofOrdersNamed(name).stream())
                .filter(paid -> hasItsAmount(paid, row) && isOfItsKind(paid, row))
                .findFirst()
                .map(paid -> gateway.takes(paid.payment().gateway())
                        ? "Another row has cleared order " + paid.orderName() + "."
                        : "Order " + paid.orderName() + " was paid with another gateway, "
                                + paid.payment().gateway() + ".")
                .orElse(NO_PAYMENT);
    }

    /** The first of the payments that the row clears the whole of. */
    private Optional<KeptRow> whole(KeptRow given, List<Paid> payments) {
        return payments.stream()
                .flatMap(paid -> claim(paid, given.row())
                        .filter(claim -> claim.worth().compareTo(paid.payment().moved()) == 0)
                        .map(claim -> clearing(given, paid, List.of(claim)))
                        .stream())
                .findFirst();
    }

    /** One charge pays for all the orders of a cart that the shop has split. */
    private Optional<KeptRow> shared(KeptRow given, List<Paid> payments) {
        if (payments.size() < 2) {
            return Optional.empty();
        }
        Amount paid = paidIn(payments.get(0).payment().currency(), given.row());
        List<KeptRow.Cleared> claims = payments.stream()
                .filter(each -> each.payment().currency().equals(paid.currency())
                        && candidates.clearingOf(each).cleared().signum() == 0)
                .map(each -> cleared(
                        each,
                        each.payment().kind().signed(each.payment().amount()),
                        each.payment().moved()))
                .toList();
        BigDecimal together = claims.stream().map(KeptRow.Cleared::claimed).reduce(BigDecimal.ZERO, BigDecimal::add);
        return Optional.of(clearing(given, payments.get(0), claims))
                .filter(any -> !claims.isEmpty() && together.compareTo(paid.amount()) == 0);
    }

    /** Empty if the payment has no room for the row. */
    private Optional<KeptRow.Cleared> claim(Paid paid, StatementRow row) {
        Payment payment = paid.payment();
        Amount amount = paidIn(payment.currency(), row);
        boolean exact = amount.currency().equals(payment.currency());
        // In a third currency nothing tells a part from the whole.
        BigDecimal rate = amount.currency().equals(payment.shopCurrency()) && !exact
                ? BigDecimal.ONE
                : Clearing.ratio(payment.moved(), exact ? payment.amount() : amount.amount());
        Clearing before = candidates.clearingOf(paid);

        return before.worthOf(amount.amount(), rate, exact ? BigDecimal.ZERO : Clearing.RATE_MOVES_BY)
                .filter(worth -> {
                    BigDecimal after = before.cleared().add(worth);
                    return worth.signum() != 0
                            && after.signum() != -payment.moved().signum()
                            && after.abs().compareTo(payment.moved().abs()) <= 0;
                })
                .map(worth -> cleared(paid, amount.amount(), worth));
    }

    private static boolean hasItsAmount(Paid paid, StatementRow row) {
        Payment payment = paid.payment();
        Amount amount = paidIn(payment.currency(), row);
        return amount.currency().equals(payment.currency())
                && amount.amount().abs().compareTo(payment.amount()) == 0;
    }

    /** The row's amount before the gateway converted it, if that is in this currency. */
    private static Amount paidIn(String currency, StatementRow row) {
        Amount original = row.original();
        return original == null
                        || row.currency().equals(currency)
                        || !original.currency().equals(currency)
                ? new Amount(row.currency(), row.amount())
                : new Amount(
                        currency,
                        row.amount().signum() < 0
                                ? original.amount().abs().negate()
                                : original.amount().abs());
    }

    private static boolean isOfItsKind(Paid paid, StatementRow row) {
        return row.kind() == (paid.payment().kind() == Payment.Kind.PAYMENT ? Payout.Kind.CHARGE : Payout.Kind.REFUND);
    }

    private static KeptRow.Cleared cleared(Paid paid, BigDecimal claimed, BigDecimal worth) {
        Payment payment = paid.payment();
        return new KeptRow.Cleared(
                paid.orderId(),
                payment.transactionId(),
                Words.text(payment.gateway()),
                payment.happenedOn(),
                claimed,
                worth);
    }

    private static KeptRow clearing(KeptRow given, Paid paid, List<KeptRow.Cleared> claims) {
        return ofOrder(given, paid).withCleared(claims);
    }

    private static KeptRow ofOrder(KeptRow given, Paid paid) {
        return given.withOrderId(paid.orderId()).withOrderName(paid.orderName());
    }

    private static Optional<List<Paid>> first(Stream<String> references, Function<String, List<Paid>> find) {
        return references.map(find).filter(found -> !found.isEmpty()).findFirst();
    }

    private static String noun(StatementRow row) {
        return row.kind() == Payout.Kind.CHARGE ? "payment" : "refund";
    }
}
