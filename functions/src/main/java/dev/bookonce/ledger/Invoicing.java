package dev.bookonce.ledger;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.ledger.Hold.Choice;
import dev.bookonce.ledger.book.Draft;
import dev.bookonce.ledger.book.HoldKind;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The first invoice nets all sales up to the moment the order fell due. After that each change gives a credit note for
 * what it takes away and an invoice for what it adds. Each sale is booked once.
 */
final class Invoicing {
    private final Books books;
    private final Chain chain;
    private final Drafting drafting;

    /** What stood invoiced, here or elsewhere, at the point in the order's history that has been reached. */
    private BigDecimal invoiced = BigDecimal.ZERO;

    private Invoicing(Books books, ExchangeRate rate) {
        this.books = books;
        chain = new Chain(rate, books.booked());
        drafting = new Drafting(books, chain);
    }

    static List<Draft> missing(List<Change> changes, Due due, Optional<ExchangeRate> rate, Books books) {
        // With no rate every amount is zero, and any rate will do.
        var invoicing = new Invoicing(
                books,
                rate.orElse(new ExchangeRate(BigDecimal.ONE, books.order().shopCurrency())));
        List<Change> untilDue = changes.subList(0, due.changes());
        if (salesOf(untilDue).stream().anyMatch(books::hasBooked)) {
            changes.forEach(invoicing::correct);
        } else if (invoicing.invoice(untilDue, due.at()) != Verdict.NOT_YET) {
            changes.subList(due.changes(), changes.size()).forEach(invoicing::correct);
        }
        return invoicing.drafting.drafts();
    }

    private Verdict invoice(List<Change> untilDue, Instant at) {
        if (isBookedElsewhere(at)) {
            return carry(salesOf(untilDue));
        }
        List<Change> changes = untilDue.stream()
                .dropWhile(change -> BookedByHand.covers(change.at(), books.booked()))
                .toList();
        untilDue.subList(0, untilDue.size() - changes.size()).forEach(byHand -> carry(byHand.sales()));
        Map<Verdict, List<Change>> verdicts =
                changes.stream().collect(groupingBy(change -> Refunds.check(change, books)));
        if (verdicts.containsKey(Verdict.NOT_YET)) {
            return Verdict.NOT_YET;
        }
        List<Sale> sales = withoutHandCredits(salesOf(verdicts.getOrDefault(Verdict.BOOK, List.of())));
        Verdict verdict = admit(sales);
        if (verdict == Verdict.BOOK) {
            drafting.add(Netting.whole(Netting.lines(sales, books.order().currency())), sales, at, null);
        }
        return verdict;
    }

    private void correct(Change change) {
        List<Sale> unbooked =
                change.sales().stream().filter(sale -> !books.hasBooked(sale)).toList();
        invoiced = invoiced.add(change.total()).subtract(Amounts.sum(unbooked, Sale::total));
        List<Sale> sales = withoutHandCredits(unbooked);
        if (isBookedElsewhere(change.at())) {
            carry(sales);
        } else if (Refunds.check(change, books) == Verdict.BOOK && admit(sales) == Verdict.BOOK) {
            drafting.add(
                    Netting.split(Netting.lines(sales, books.order().currency())), sales, change.at(), change.refund());
        }
    }

    private List<Sale> withoutHandCredits(List<Sale> sales) {
        sales.stream().filter(AgreedCredits::isBookedByHand).forEach(sale -> carry(List.of(sale)));
        return sales.stream()
                .filter(sale -> !AgreedCredits.isBookedByHand(sale))
                .toList();
    }

    private boolean isBookedElsewhere(Instant at) {
        return books.isOpening(at) || BookedByHand.covers(at, books.booked());
    }

    /** Sales that were booked elsewhere give no document, but they can be credited here. */
    private Verdict carry(List<Sale> sales) {
        BigDecimal total = Amounts.sum(sales, Sale::total);
        chain.add(total, Amounts.sum(sales, Sale::tax));
        invoiced = invoiced.add(total);
        return Verdict.LEAVE_OUT;
    }

    /** Holds sales that cannot be trusted, and counts the others as invoiced. */
    private Verdict admit(List<Sale> sales) {
        Verdict known = DoubtfulSales.check(sales, books);
        if (known != Verdict.BOOK) {
            return known == Verdict.LEAVE_OUT ? carry(sales) : known;
        }
        BigDecimal credit = Amounts.sum(sales, Sale::total).negate();
        // A later credit may have been issued first, while this one was pending.
        BigDecimal room = invoiced.min(chain.total()).max(BigDecimal.ZERO);
        Verdict verdict =
                credit.compareTo(room) <= 0 ? Verdict.BOOK : books.concerns().hold(excess(sales, credit, room));
        if (verdict == Verdict.BOOK) {
            invoiced = invoiced.subtract(credit);
        }
        return verdict;
    }

    private Hold excess(List<Sale> sales, BigDecimal credit, BigDecimal room) {
        return new Hold(
                HoldKind.EXCESS_CREDIT.of(sales.get(0).id()),
                "A credit of " + books.named(credit) + " is more than the " + books.named(room)
                        + " that stands invoiced.",
                "Check the order's refunds in Shopify.",
                Choice.book("Credit it all the same."),
                Choice.dismiss("Leave the credit out."));
    }

    private static List<Sale> salesOf(List<Change> changes) {
        return changes.stream().flatMap(change -> change.sales().stream()).toList();
    }
}
