package dev.bookonce.local.trial;

import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Difference;
import dev.bookonce.contract.api.OrderView;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.ShownOrder;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.storefront.ShopApi;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Compares an order's documents, tax and payments with its shop's own figures.
 *
 * @param entries the order's own
 */
record OrderTotals(ShownOrder order, KnownOrder known, OrderView view, List<FeedEntry> entries) {
    /** Whether all of it happened within the trial, so that the books have all that the shop has. */
    boolean isWithinTheTrial(Instant placedAt) {
        Instant from = requireNonNull(known.lastRead()).policy().bookFrom();
        return !order.createdAt().isBefore(from)
                && !placedAt.isBefore(from)
                && !known.booked().basis().imported();
    }

    /** @param pending the refunds that are not booked yet, and that the shop may have taken off */
    List<Verdict.Total> all(ShopApi.Totals stated, BigDecimal pending) {
        Difference difference = view.difference();
        boolean notDue = known.booked().documents().isEmpty()
                && (difference == null || difference.kind() == Difference.Kind.NOT_DUE);
        BigDecimal tax = tax(entries);
        BigDecimal apart = tax.subtract(stated.tax());
        // The shop's tax lacks the share that an adjustment takes here, and perhaps the adjustment's own too.
        boolean ofAdjustments = Stream.of(
                        tax(entries, line -> line.kind() == LineKind.ADJUSTMENT, Line::tax),
                        tax(entries, line -> true, line -> requireNonNullElse(line.taxShare(), ZERO)))
                .anyMatch(sum -> sum.compareTo(apart) == 0);
        return List.of(
                total(
                        "documents",
                        view.bookedTotal(),
                        order.currentTotal().amount(),
                        difference == null || difference.kind() == Difference.Kind.UNEXPLAINED
                                ? ZERO
                                : difference.amount()),
                total("tax", tax, stated.tax(), notDue || ofAdjustments ? apart : ZERO),
                payments(stated, pending));
    }

    Verdict.Total payments(ShopApi.Totals stated, BigDecimal pending) {
        BigDecimal booked = payments(entries);
        return total(
                "payments",
                booked,
                stated.payments(),
                booked.subtract(pending).compareTo(stated.payments()) == 0 ? pending : ZERO);
    }

    /** For one of the order's totals that has an explained part. */
    static String whyExplained(Verdict.Total total, OrderView order) {
        if (total.what().equals("payments")) {
            return "A refund is not booked yet, and the shop has taken it off.";
        }
        if (total.what().equals("documents")) {
            return requireNonNull(order.difference()).why();
        }
        return order.documents().isEmpty()
                ? "Nothing is invoiced yet."
                : "An adjustment carries tax in the books that the shop's figures leave out.";
    }

    static BigDecimal payments(List<FeedEntry> entries) {
        return entries.stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .map(FeedEntry::payment)
                .map(payment -> payment.kind().signed(payment.amount()))
                .reduce(ZERO, BigDecimal::add);
    }

    private Verdict.Total total(String what, BigDecimal booked, BigDecimal stated, BigDecimal explained) {
        String currency = order.currency();
        UnaryOperator<BigDecimal> written = amount -> new Money(amount, currency).writtenIn(currency);
        return new Verdict.Total(
                currency, what, written.apply(booked), written.apply(stated), written.apply(explained));
    }

    static BigDecimal tax(List<FeedEntry> entries) {
        return tax(entries, line -> true, Line::tax);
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
}
