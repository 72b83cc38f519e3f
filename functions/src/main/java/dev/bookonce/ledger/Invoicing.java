package dev.bookonce.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.book.Erasure;
import dev.bookonce.ledger.entry.DocumentKind;
import dev.bookonce.ledger.entry.Figures;
import dev.bookonce.ledger.entry.Line;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import dev.bookonce.ledger.value.Buyer;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first invoice nets all sales up to the moment the order fell due. After that each change gives a credit note for
 * what it takes away and an invoice for what it adds. Each sale is booked once.
 */
final class Invoicing {
    private final Books books;
    private final Chain chain;
    private final Map<String, Sale> asShopifyHasThem;
    private final List<Draft> drafts = new ArrayList<>();

    private Invoicing(Books books, ExchangeRate rate) {
        this.books = books;
        chain = new Chain(rate, books.booked());
        asShopifyHasThem = books.order().sales().stream().collect(toMap(Sale::id, sale -> sale, (one, same) -> one));
    }

    static List<Draft> missing(List<Change> changes, Due due, Optional<ExchangeRate> rate, Books books) {
        // With no rate every amount is zero, and any rate will do.
        var invoicing = new Invoicing(
                books,
                rate.orElse(new ExchangeRate(BigDecimal.ONE, books.order().shopCurrency())));
        List<Change> untilDue = changes.subList(0, due.changes());
        if (salesOf(untilDue).stream().anyMatch(books::hasBooked)) {
            changes.forEach(invoicing::correct);
        } else if (invoicing.invoice(untilDue, due.at())) {
            changes.subList(due.changes(), changes.size()).forEach(invoicing::correct);
        }
        return invoicing.drafts;
    }

    /** Says whether the first invoice stands, so that corrections can follow it. */
    private boolean invoice(List<Change> changes, Instant at) {
        List<Sale> sales = salesOf(changes);
        if (opens(sales, at)) {
            return true;
        }
        Map<Verdict, List<Change>> verdicts =
                changes.stream().collect(Collectors.groupingBy(change -> Refunds.check(change, books)));
        List<Sale> kept = salesOf(verdicts.getOrDefault(Verdict.BOOK, List.of()));
        if (verdicts.containsKey(Verdict.NOT_YET) || !isBookable(kept)) {
            return false;
        }
        List<Line> lines = Netting.lines(kept, books.order().currency());
        if (!lines.isEmpty()) {
            DocumentKind kind =
                    Amounts.sum(lines, Line::total).signum() < 0 ? DocumentKind.CREDIT_NOTE : DocumentKind.INVOICE;
            draft(Map.of(kind, lines), kept, at, null);
        }
        return true;
    }

    private void correct(Change change) {
        List<Sale> sales =
                change.sales().stream().filter(sale -> !books.hasBooked(sale)).toList();
        if (!opens(sales, change.at()) && Refunds.check(change, books) == Verdict.BOOK && isBookable(sales)) {
            draft(Netting.split(Netting.lines(sales, books.order().currency())), sales, change.at(), change.refund());
        }
    }

    /** Sales from before the cut-over give no document, but they were invoiced somewhere and can be credited here. */
    private boolean opens(List<Sale> sales, Instant at) {
        if (books.isOpening(at)) {
            chain.add(Amounts.sum(sales, Sale::total), Amounts.sum(sales, Sale::tax));
        }
        return books.isOpening(at);
    }

    private boolean isBookable(List<Sale> sales) {
        Optional<Sale> unknown = sales.stream().filter(Sale::isUnknown).findFirst();
        if (unknown.isPresent() && books.concerns().hold(unknownSale(unknown.get())) != Verdict.BOOK) {
            return false;
        }
        BigDecimal credit = Amounts.sum(sales, Sale::total).negate();
        return credit.signum() <= 0
                || credit.compareTo(chain.total()) <= 0
                || books.concerns().hold(excess(sales, credit)) == Verdict.BOOK;
    }

    private void draft(Map<DocumentKind, List<Line>> documents, List<Sale> sales, Instant at, @Nullable Refund refund) {
        OrderSnapshot order = books.order();
        Erasure erasure = books.booked().erasure();
        Buyer buyer = requireNonNullElse(books.booked().buyer(), erasure.leaves(order.buyer()));
        var origin = new Draft.Origin(order.name(), at, order.dateOf(at), refund == null ? null : refund.id());

        // Sales that net to nothing are on no line. They go with the first document, so that they are not seen again.
        var unlisted = new HashSet<>(sales.stream().map(Sale::id).toList());
        documents.values().forEach(lines -> saleIds(lines).forEach(unlisted::remove));
        documents.forEach((kind, lines) -> {
            Map<String, String> fingerprints = Stream.concat(saleIds(lines), unlisted.stream())
                    .collect(toMap(
                            id -> id,
                            id -> requireNonNull(asShopifyHasThem.get(id)).fingerprint(),
                            (one, same) -> one));
            unlisted.clear();
            Figures figures = chain.add(kind, lines, order.currency());
            drafts.add(
                    new Draft.NewDocument(kind, origin, figures, buyer, erasure.leaves(order.details()), fingerprints));
        });
    }

    private Hold unknownSale(Sale sale) {
        return new Hold(
                "unknown-sale " + sale.id(),
                "Sale " + sale.id() + " of " + books.named(sale.total()) + " has a type that Shopify calls UNKNOWN.",
                "Find out in Shopify what it is. Resolve the order with 'book' to issue its document, or book it by hand and resolve.");
    }

    private Hold excess(List<Sale> sales, BigDecimal credit) {
        return new Hold(
                "excess-credit " + sales.get(0).id(),
                "A credit of " + books.named(credit) + " is more than the " + books.named(chain.total())
                        + " that stands invoiced.",
                "Check the order's refunds in Shopify. Resolve it with 'book' to issue the credit note, or without to leave it out.");
    }

    private static Stream<String> saleIds(List<Line> lines) {
        return lines.stream().flatMap(line -> line.saleIds().stream());
    }

    private static List<Sale> salesOf(List<Change> changes) {
        return changes.stream().flatMap(change -> change.sales().stream()).toList();
    }
}
