package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Basis;
import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Return;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Compares an order with what it has booked, and returns what is missing.
 *
 * <p>Every rule reads the order's history and not the moment at which we look. So a second run finds nothing, and the
 * documents are the same whether it saw each step of the order or only the last.
 */
public final class Bookkeeper {
    private Bookkeeper() {}

    public static Review review(OrderSnapshot order, Booked booked, Policy policy, Instant now) {
        if (order.test()) {
            return Review.of(Standing.skipped("It is a test order."), booked);
        }
        var books = new Books(order, booked, cutOver(booked, policy), now, new Concerns(booked.settlements()));
        List<Change> changes = history(books);
        Optional<Due> due = FallingDue.of(changes, policy.invoiceOn(), books);
        Optional<ExchangeRate> rate = ExchangeRate.of(books);
        var completeness = Completeness.of(changes, books);

        var missing = new ArrayList<Draft>(DetailsSync.missing(books));
        if (BookedSales.areIntact(books) && completeness.allowsDocuments()) {
            due.ifPresent(moment -> missing.addAll(Invoicing.missing(changes, moment, rate, books)));
        }
        rate.ifPresent(fixed -> missing.addAll(Payments.missing(fixed, books)));
        missing.addAll(StockPosition.missing(changes, books));

        if (due.isEmpty()) {
            // Invoicing looks at the refunds of an order that is due. The others must be read again too.
            changes.stream()
                    .filter(change -> !books.isOpening(change.at()))
                    .forEach(change -> Refunds.check(change, books));
        }
        Cancellation.check(changes, due, books);
        if (order.returns().stream().anyMatch(Return::open)) {
            books.concerns().await("A return is open, and its restock may come with no webhook.");
        }

        // A rate from a ledger that is still filling up would be a little off for ever.
        BigDecimal fixedRate = rate.filter(known -> completeness.allowsDocuments())
                .map(ExchangeRate::value)
                .orElse(booked.basis().rate());
        var basis = new Basis(books.from(), fixedRate, BuyerChange.baseline(books), completeness.unbalancedSince());
        return new Review(missing, standing(missing, books), BuyerChange.findings(books), basis);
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
        return Payouts.deducted(FailedRefunds.madeGood(gathered), books);
    }

    private static Instant cutOver(Booked booked, Policy policy) {
        Instant earlier = booked.basis().from();
        return earlier == null || booked.isBlank() || policy.bookFrom().isBefore(earlier) ? policy.bookFrom() : earlier;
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
