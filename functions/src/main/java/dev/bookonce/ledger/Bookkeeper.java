package dev.bookonce.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.ledger.book.Basis;
import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.book.Settlement;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compares an order with what it has booked, and returns what is missing.
 *
 * <p>Every rule reads the order's history and not the moment at which we look. So a second run finds nothing, and the
 * documents are the same whether it saw each step of the order or only the last.
 */
public final class Bookkeeper {
    private Bookkeeper() {}

    public static Review review(OrderSnapshot order, Booked booked, Policy policy, Instant now) {
        Function<List<Settlement>, Review> withSettled = more -> compare(order, booked.settled(more), policy, now);
        return new Previews(withSettled, now).added(withSettled.apply(List.of()));
    }

    private static Review compare(OrderSnapshot order, Booked booked, Policy shops, Instant now) {
        if (order.test()) {
            return Review.of(Standing.skipped("It is a test order."), booked);
        }
        Policy policy = policyOf(booked, shops);
        var books = new Books(order, booked, policy.bookFrom(), now, new Concerns(booked.settlements()));
        List<Change> changes = history(books);
        InvoiceOn trigger = FallingDue.trigger(changes, policy, books);
        Optional<Due> due = FallingDue.of(changes, trigger, books);
        Optional<ExchangeRate> rate = ExchangeRate.of(books);
        var completeness = Completeness.of(changes, books);

        var missing = new ArrayList<Draft>(DetailsSync.missing(books));
        if (BookedSales.areIntact(books) && completeness.allowsDocuments()) {
            due.ifPresent(moment -> missing.addAll(Invoicing.missing(changes, moment, rate, books)));
        }
        rate.ifPresent(fixed -> missing.addAll(Payments.missing(fixed, books)));
        missing.addAll(StockPosition.missing(changes, books));

        if (due.isEmpty()) {
            Refunds.watch(changes, books);
        }
        Cancellation.check(changes, due, books);
        StockPosition.watchReturns(books);

        // A rate from a ledger that is still filling up would be a little off for ever.
        BigDecimal fixedRate = rate.filter(known -> completeness.allowsDocuments())
                .map(ExchangeRate::value)
                .orElse(booked.basis().rate());
        boolean keepsTrigger =
                due.filter(moment -> !books.isOpening(moment.at())).isPresent()
                        || BookedByHand.covers(order.placedAt(), booked);
        var basis = new Basis(
                books.from(),
                policy.atCutOver(),
                keepsTrigger ? trigger : booked.basis().invoiceOn(),
                fixedRate,
                BuyerChange.baseline(books),
                completeness.unbalancedSince());
        List<String> findings = Stream.of(BuyerChange.finding(books), Cancellation.finding(changes, due, books))
                .flatMap(Optional::stream)
                .toList();
        return new Review(missing, standing(missing, books), findings, basis);
    }

    /** An order that Shopify no longer has keeps its documents and gives up its reservation. */
    public static Review deleted(Booked booked, LocalDate today) {
        var standing =
                Standing.skipped("It was deleted in Shopify. Its documents stand and its reservation is released.");
        return new Review(StockPosition.released(booked, today), standing, List.of(), booked.basis());
    }

    /** What happened to the order, with each refund's sales gathered and nothing credited twice. */
    private static List<Change> history(Books books) {
        List<Change> gathered = StrayAdjustments.returned(Changes.of(books.order()));
        return Payouts.deducted(AgreedCredits.added(FailedRefunds.madeGood(gathered, books), books), books);
    }

    /** The shop's policy, but with the cut-over that the order was booked under, unless that has been moved back. */
    private static Policy policyOf(Booked booked, Policy shops) {
        Basis basis = booked.basis();
        Instant earlier = basis.from();
        return earlier == null || booked.isBlank() || shops.bookFrom().isBefore(earlier)
                ? shops
                : new Policy(shops.invoiceOn(), earlier, requireNonNullElse(basis.atCutOver(), shops.atCutOver()));
    }

    private static Standing standing(List<Draft> missing, Books books) {
        boolean untouched = missing.isEmpty() && books.booked().isBlank();
        return books.concerns()
                .standing()
                .orElseGet(() -> untouched && books.isOpening(books.order().placedAt())
                        ? Standing.skipped("It was placed before bookFrom, and nothing to book has happened since.")
                        : Standing.BOOKED);
    }
}
