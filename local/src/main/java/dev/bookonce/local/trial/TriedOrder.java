package dev.bookonce.local.trial;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Difference;
import dev.bookonce.contract.api.HoldView;
import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Return;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.local.shopify.Capture;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.storefront.ShopApi;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An order as Shopify has it, and what was booked from that same state. */
public record TriedOrder(OrderSnapshot snapshot, KnownOrder known, OrderView view) {
    /** Compares its documents, tax and payments with Shopify's, if it was placed within the trial. For a waiting order only the payments are final. */
    List<Verdict.Total> totals(ShopApi.Totals stated, List<FeedEntry> entries) {
        Instant from = requireNonNull(known.lastRead()).policy().bookFrom();
        boolean waiting = view.status() == OrderStatus.WAITING && isWaitingForTheShop();
        if ((view.status() != OrderStatus.BOOKED && !waiting)
                || snapshot.createdAt().isBefore(from)
                || snapshot.placedAt().isBefore(from)
                || known.booked().basis().imported()) {
            return List.of();
        }
        BigDecimal payments = payments(entries);
        // Shopify may have taken off a refund that is pending.
        BigDecimal pending = Money.sum(
                        pendingRefunds()
                                .flatMap(refund -> refund.outstanding(Transaction.State.PENDING).stream())
                                .toList(),
                        Transaction::amount)
                .amount();
        Verdict.Total paid = total(
                "payments",
                payments,
                stated.payments(),
                payments.subtract(pending).compareTo(stated.payments()) == 0 ? pending : ZERO);
        if (waiting) {
            return List.of(paid);
        }
        Difference difference = view.difference();
        boolean notDue = known.booked().documents().isEmpty()
                && (difference == null || difference.kind() == Difference.Kind.NOT_DUE);
        BigDecimal tax = tax(entries);
        BigDecimal apart = tax.subtract(stated.tax());
        // Shopify's tax lacks the share that an adjustment takes here, and perhaps the adjustment's own too.
        boolean ofAdjustments = Stream.of(
                        tax(entries, TriedOrder::isAdjustment, Line::tax),
                        tax(entries, line -> true, line -> requireNonNullElse(line.taxShare(), ZERO)))
                .anyMatch(sum -> sum.compareTo(apart) == 0);
        return List.of(
                total(
                        "documents",
                        view.bookedTotal(),
                        snapshot.currentTotal().amount(),
                        difference == null || difference.kind() == Difference.Kind.UNEXPLAINED
                                ? ZERO
                                : difference.amount()),
                total("tax", tax, stated.tax(), notDue || ofAdjustments ? apart : ZERO),
                paid);
    }

    static BigDecimal payments(List<FeedEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .map(FeedEntry::payment)
                .map(payment -> payment.kind().signed(payment.amount()))
                .reduce(ZERO, BigDecimal::add);
    }

    static BigDecimal tax(List<FeedEntry> entries) {
        return tax(entries, line -> true, Line::tax);
    }

    /** Its ledger does not add up, and the manual allows it an hour for that. */
    boolean isTooFreshToJudge() {
        return isUnbalanced()
                && view.status() == OrderStatus.WAITING
                && snapshot.updatedAt().plus(Duration.ofHours(1)).isAfter(Instant.now());
    }

    /** For a refund that is pending or a return that is open, as many orders do for some days. */
    boolean isWaitingForTheShop() {
        return !isUnbalanced()
                && (pendingRefunds().findAny().isPresent()
                        || snapshot.returns().stream().anyMatch(Return::open));
    }

    boolean isUnbalanced() {
        return known.booked().basis().unbalancedSince() != null;
    }

    boolean isHeldFor(HoldKind kind) {
        return known.standing().holds().stream().anyMatch(hold -> hold.key().kind() == kind);
    }

    Stream<Refund> pendingRefunds() {
        return snapshot.refunds().stream()
                .filter(refund -> !refund.outstanding(Transaction.State.PENDING).isEmpty());
    }

    List<Agreement> agreementsOf(Refund refund) {
        return snapshot.agreements().stream()
                .filter(agreement -> refund.id().equals(agreement.refundId()))
                .toList();
    }

    List<Sale> salesOf(Refund refund) {
        return agreementsOf(refund).stream()
                .flatMap(agreement -> agreement.sales().stream())
                .toList();
    }

    /** The sales of the refunds that have no lines, and have been paid. */
    List<Sale> moneyAlone() {
        return snapshot.refunds().stream()
                .filter(refund -> refund.paid().signum() > 0)
                .map(this::salesOf)
                .filter(sales -> sales.stream().allMatch(Sale::isAdjustment))
                .flatMap(List::stream)
                .toList();
    }

    private Verdict.Total total(String what, BigDecimal booked, BigDecimal shopify, BigDecimal explained) {
        String currency = snapshot.currency();
        UnaryOperator<BigDecimal> written = amount -> new Money(amount, currency).writtenIn(currency);
        return new Verdict.Total(
                currency, what, written.apply(booked), written.apply(shopify), written.apply(explained));
    }

    private static BigDecimal tax(List<FeedEntry> entries, Predicate<Line> which, Function<Line, BigDecimal> part) {
        return entries.stream()
                .filter(entry -> entry.type().issuesDocument())
                .map(FeedEntry::document)
                .map(document -> document.heading()
                        .kind()
                        .signed(Line.sum(
                                document.figures().lines().stream()
                                        .filter(which)
                                        .toList(),
                                part)))
                .reduce(ZERO, BigDecimal::add);
    }

    private static boolean isAdjustment(Line line) {
        return line.kind() == LineKind.ADJUSTMENT;
    }

    /** @param entries the order's own */
    public static Capture.Result resultOf(OrderView order, List<FeedEntry> entries) {
        return new Capture.Result(
                order.status(),
                order.holds().stream().map(HoldView::kind).toList(),
                order.bookedTotal(),
                tax(entries),
                payments(entries));
    }
}
