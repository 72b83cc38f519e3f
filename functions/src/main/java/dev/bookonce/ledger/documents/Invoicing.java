package dev.bookonce.ledger.documents;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.history.AgreedCredits;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.history.Due;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.holds.AlteredSales;
import dev.bookonce.ledger.holds.BookedByHand;
import dev.bookonce.ledger.holds.Completeness;
import dev.bookonce.ledger.holds.DoubtfulSales;
import dev.bookonce.ledger.holds.UnsettledRefunds;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.rule.Verdict;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.tax.Apportioning;
import dev.bookonce.ledger.tax.TaxedSale;
import dev.bookonce.ledger.tax.Treatments;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The first invoice nets all sales up to the moment the order fell due. After that each change gives a credit note for
 * what it takes away and an invoice for what it adds. Each sale is booked once.
 */
public final class Invoicing {
    private final OrderFacts facts;
    private final List<Ruling> rulings = new ArrayList<>();
    private final RunningTotal runningTotal;
    private final Apportioning taxes;
    private final DocumentDrafts drafts;

    /** What stood invoiced, here or elsewhere, at the point in the order's history that has been reached. */
    private Money invoiced = Money.ZERO;

    private Invoicing(OrderFacts facts, ExchangeRate rate) {
        this.facts = facts;
        TaxPosition position = Treatments.of(facts);
        runningTotal = new RunningTotal(rate, facts.booked(), position);
        taxes = new Apportioning(facts, position);
        drafts = new DocumentDrafts(facts, position, runningTotal);
    }

    public static Ruling rule(OrderFacts facts) {
        Due due = facts.history().due().orElse(null);
        if (due == null
                || Completeness.of(facts).clearance().isPending()
                || AlteredSales.clearance(facts).isPending()) {
            return Ruling.NONE;
        }
        OrderSnapshot order = facts.order();
        // With no rate every amount is zero, and any rate will do.
        var invoicing = new Invoicing(
                facts,
                facts.history()
                        .rate()
                        .orElse(new ExchangeRate(BigDecimal.ONE, order.currency(), order.shopCurrency())));
        List<Change> changes = facts.changes();
        List<Change> untilDue = changes.subList(0, due.changes());
        if (salesOf(untilDue).stream().anyMatch(facts.booked()::has)) {
            changes.forEach(invoicing::correct);
        } else if (invoicing.invoice(untilDue, due.at()) != Verdict.NOT_YET) {
            changes.subList(due.changes(), changes.size()).forEach(invoicing::correct);
        }
        invoicing.rulings.add(Ruling.book(invoicing.drafts.all()));
        return Ruling.all(invoicing.rulings);
    }

    private Verdict invoice(List<Change> untilDue, Instant at) {
        if (isBookedElsewhere(at)) {
            return carry(salesOf(untilDue));
        }
        List<Change> changes = untilDue.stream()
                .dropWhile(change -> BookedByHand.covers(change.at(), facts.booked()))
                .toList();
        untilDue.subList(0, untilDue.size() - changes.size()).forEach(byHand -> carry(byHand.sales()));
        Map<Verdict, List<Change>> verdicts =
                changes.stream().collect(groupingBy(change -> heed(UnsettledRefunds.clearance(change, facts))));
        if (verdicts.containsKey(Verdict.NOT_YET)) {
            return Verdict.NOT_YET;
        }
        List<List<Sale>> byChange = verdicts.getOrDefault(Verdict.BOOK, List.of()).stream()
                .map(change -> withoutHandCredits(change.sales()))
                .toList();
        List<Sale> sales = byChange.stream().flatMap(List::stream).toList();
        Verdict verdict = admit(sales);
        if (verdict == Verdict.BOOK) {
            List<TaxedSale> taxed =
                    byChange.stream().flatMap(some -> taxes.take(some).stream()).toList();
            drafts.add(Netting.whole(Netting.lines(taxed, facts.order().currency())), sales, at, null);
        }
        return verdict;
    }

    private void correct(Change change) {
        List<Sale> unbooked = change.sales().stream()
                .filter(sale -> !facts.booked().has(sale))
                .toList();
        invoiced = invoiced.add(change.total()).subtract(Money.sum(unbooked, Sale::total));
        List<Sale> sales = withoutHandCredits(unbooked);
        if (isBookedElsewhere(change.at())) {
            carry(sales);
        } else if (heed(UnsettledRefunds.clearance(change, facts)) == Verdict.BOOK && admit(sales) == Verdict.BOOK) {
            drafts.add(
                    Netting.split(Netting.lines(taxes.take(sales), facts.order().currency())),
                    sales,
                    change.at(),
                    change.refund());
        }
    }

    private List<Sale> withoutHandCredits(List<Sale> sales) {
        sales.stream().filter(AgreedCredits::isBookedByHand).forEach(sale -> carry(List.of(sale)));
        return sales.stream()
                .filter(sale -> !AgreedCredits.isBookedByHand(sale))
                .toList();
    }

    private boolean isBookedElsewhere(Instant at) {
        return facts.isOpening(at) || BookedByHand.covers(at, facts.booked());
    }

    /** Sales that were booked elsewhere give no document, but they can be credited here. */
    private Verdict carry(List<Sale> sales) {
        Money total = Money.sum(sales, Sale::total);
        runningTotal.carry(total, Money.sum(sales, Sale::tax), taxes.carry(sales));
        invoiced = invoiced.add(total);
        return Verdict.LEAVE_OUT;
    }

    /** Holds sales that cannot be trusted, and counts the others as invoiced. */
    private Verdict admit(List<Sale> sales) {
        Verdict known = heed(DoubtfulSales.clearance(sales, facts));
        if (known != Verdict.BOOK) {
            return known == Verdict.LEAVE_OUT ? carry(sales) : known;
        }
        Money credit = Money.sum(sales, Sale::total).negate();
        // A later credit may have been issued first, while this one was pending.
        Money room = invoiced.min(runningTotal.total()).max(Money.ZERO);
        Verdict verdict =
                credit.compareTo(room) <= 0 ? Verdict.BOOK : heed(facts.unlessSettled(excess(sales, credit, room)));
        if (verdict == Verdict.BOOK) {
            invoiced = invoiced.subtract(credit);
        }
        return verdict;
    }

    private Verdict heed(Clearance clearance) {
        rulings.add(clearance.ruling());
        return clearance.verdict();
    }

    private Hold excess(List<Sale> sales, Money credit, Money room) {
        return new Hold(
                HoldKind.EXCESS_CREDIT.of(sales.get(0).id()),
                "A credit of " + facts.named(credit) + " is more than the " + facts.named(room)
                        + " that stands invoiced.",
                "Check the order's refunds in Shopify.",
                Choice.book("Credit it all the same."),
                Choice.dismiss("Leave the credit out."));
    }

    private static List<Sale> salesOf(List<Change> changes) {
        return changes.stream().flatMap(change -> change.sales().stream()).toList();
    }
}
