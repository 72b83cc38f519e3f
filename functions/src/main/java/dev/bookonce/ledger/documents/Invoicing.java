package dev.bookonce.ledger.documents;

import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.feed.Line;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Hold.Choice;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.TaxPosition;
import dev.bookonce.ledger.documents.DocumentDrafts.Cause;
import dev.bookonce.ledger.history.AgreedCredits;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.history.FallingDue.Due;
import dev.bookonce.ledger.holds.BookedByHand;
import dev.bookonce.ledger.holds.DoubtfulSales;
import dev.bookonce.ledger.holds.RefundClearance;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Clearance;
import dev.bookonce.ledger.rule.Clearance.Verdict;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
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
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The first invoice nets all sales up to the moment the order fell due. After that each change gives a credit note for
 * what it takes away and an invoice for what it adds. Each sale is booked once. A change that has the order taxed for another
 * place reverses all that stands, and invoices it afresh.
 */
public final class Invoicing {
    private final OrderFacts facts;
    private final List<Ruling> rulings = new ArrayList<>();
    private final RunningTotal runningTotal;
    private final DocumentDrafts drafts;

    private TaxPosition position;
    private Apportioning taxes;

    /** What stood invoiced, here or elsewhere, at the point in the order's history that has been reached. */
    private Money invoiced = Money.ZERO;

    /** Whether some change up to that point has to wait. */
    private boolean isHeldUp;

    private Invoicing(OrderFacts facts, ExchangeRate rate) {
        this.facts = facts;
        position = Treatments.of(facts);
        runningTotal = new RunningTotal(rate, facts.booked(), position);
        taxes = new Apportioning(facts, position, facts.booked().total());
        drafts = new DocumentDrafts(facts, runningTotal);
    }

    public static Ruling rule(OrderFacts facts) {
        Due due = facts.history().due().orElse(null);
        if (due == null || !facts.found().doubts().isEmpty()) {
            return Ruling.NONE;
        }
        OrderSnapshot order = facts.order();
        // With no rate every amount is zero, and any rate will do.
        var atPar = new ExchangeRate(BigDecimal.ONE, order.currency(), order.shopCurrency());
        var invoicing = new Invoicing(facts, facts.history().rate().orElse(atPar));
        invoicing.bookAll(due);
        invoicing.rulings.add(
                new OssQuestion(facts).over(invoicing.drafts.all(), invoicing.position, invoicing.runningTotal.rows()));
        return Ruling.all(invoicing.rulings);
    }

    private void bookAll(Due due) {
        List<Change> changes = facts.changes();
        if (Change.salesOf(changes.subList(0, due.changes())).stream().anyMatch(facts.booked()::has)) {
            correctAll(changes);
            return;
        }
        // The platform shows only the latest address, so the first invoice includes every retaxing.
        int untilDue = facts.history().retaxings().changes().stream()
                .filter(any -> !isBookedElsewhere(due.at()))
                .mapToInt(retaxing -> changes.indexOf(retaxing) + 1)
                .reduce(due.changes(), Math::max);
        if (invoice(changes.subList(0, untilDue), due.at()) != Verdict.NOT_YET) {
            correctAll(changes.subList(untilDue, changes.size()));
        }
    }

    private void correctAll(List<Change> changes) {
        List<Change> redirection = redirectionAmong(changes);
        int start = redirection.isEmpty() ? changes.size() : changes.indexOf(redirection.get(0));
        changes.subList(0, start).forEach(this::correct);
        // Credits under the old place's taxes must be issued before the order moves to the new place.
        if (!redirection.isEmpty() && !isHeldUp && redirect(redirection) != Verdict.NOT_YET) {
            changes.subList(start + redirection.size(), changes.size()).forEach(this::correct);
        }
    }

    /** The changes that moved the order to another place, or there and back; empty if they are already booked. */
    private List<Change> redirectionAmong(List<Change> changes) {
        String inPlace = facts.booked().basis().retaxedInPlaceBy();
        Predicate<Sale> followed = sale -> facts.booked().has(sale) || sale.id().equals(inPlace);
        Predicate<Change> isBooked = change ->
                isBookedElsewhere(change.at()) || change.sales().stream().anyMatch(followed);
        List<Change> retaxing = facts.history().retaxings().toFollow(facts.changes(), isBooked);
        boolean moved = retaxing.size() > 1 || Treatments.hasMoved(facts);
        return moved && changes.containsAll(retaxing) ? retaxing : List.of();
    }

    private Verdict redirect(List<Change> changes) {
        Change last = changes.get(changes.size() - 1);
        String saleId = last.sales().get(0).id();
        List<Sale> earlier =
                Change.salesOf(facts.changes().subList(0, facts.changes().indexOf(changes.get(0))));
        return together(changes, byChange -> {
            List<Sale> sales = joined(byChange);
            addDocument(taxes.takeBack(earlier), new Cause(List.of(), last.at(), null, saleId));
            position = Treatments.redirected(facts);
            drafts.followTheBuyer();
            taxes = new Apportioning(facts, position, BigDecimal.ZERO);
            addDocument(taxes.takeAfresh(earlier, sales), new Cause(sales, last.at(), null, saleId));
        });
    }

    private void addDocument(List<TaxedSale> sales, Cause cause) {
        drafts.add(Netting.whole(Netting.lines(sales, facts.order().currency())), position, cause);
    }

    private Verdict invoice(List<Change> untilDue, Instant at) {
        if (isBookedElsewhere(at)) {
            return countAsBookedElsewhere(Change.salesOf(untilDue));
        }
        List<Change> changes = untilDue.stream()
                .dropWhile(change -> BookedByHand.covers(change.at(), facts.booked()))
                .toList();
        untilDue.subList(0, untilDue.size() - changes.size()).forEach(byHand -> countAsBookedElsewhere(byHand.sales()));
        return together(changes, byChange -> {
            List<TaxedSale> taxed = facts.history().retaxings().changes().isEmpty()
                    ? byChange.stream()
                            .flatMap(some -> taxes.take(some).stream())
                            .toList()
                    : taxes.takeAfresh(List.of(), joined(byChange));
            addDocument(taxed, new Cause(joined(byChange), at, null, null));
        });
    }

    /** Passes the sales of changes that go on one invoice to {@code book}, once all of them are cleared. */
    private Verdict together(List<Change> changes, Consumer<List<List<Sale>>> book) {
        Map<Verdict, List<Change>> verdicts =
                changes.stream().collect(groupingBy(change -> heed(RefundClearance.of(change, facts))));
        if (verdicts.containsKey(Verdict.NOT_YET)) {
            return Verdict.NOT_YET;
        }
        List<List<Sale>> byChange = verdicts.getOrDefault(Verdict.BOOK, List.of()).stream()
                .map(change -> withoutHandCredits(change.sales()))
                .toList();
        Verdict verdict = admit(joined(byChange));
        if (verdict == Verdict.BOOK) {
            book.accept(byChange);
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
            countAsBookedElsewhere(sales);
        } else if (heed(RefundClearance.of(change, facts)) == Verdict.BOOK && admit(sales) == Verdict.BOOK) {
            List<Line> lines = Netting.lines(taxes.take(sales), facts.order().currency());
            String refundId = change.refund() == null ? null : change.refund().id();
            drafts.add(Netting.split(lines), position, new Cause(sales, change.at(), refundId, null));
        }
    }

    private List<Sale> withoutHandCredits(List<Sale> sales) {
        sales.stream().filter(AgreedCredits::isBookedByHand).forEach(sale -> countAsBookedElsewhere(List.of(sale)));
        return sales.stream()
                .filter(sale -> !AgreedCredits.isBookedByHand(sale))
                .toList();
    }

    private boolean isBookedElsewhere(Instant at) {
        return facts.isOpening(at) || BookedByHand.covers(at, facts.booked());
    }

    /** Sales that were booked elsewhere give no document, but they can be credited here. */
    private Verdict countAsBookedElsewhere(List<Sale> sales) {
        Money total = Money.sum(sales, Sale::total);
        runningTotal.carry(total, Money.sum(sales, Sale::tax), taxes.carry(sales));
        invoiced = invoiced.add(total);
        return Verdict.LEAVE_OUT;
    }

    /** Holds sales that cannot be trusted, and counts the others as invoiced. */
    private Verdict admit(List<Sale> sales) {
        Verdict known = heed(DoubtfulSales.clearance(sales, facts));
        if (known != Verdict.BOOK) {
            return known == Verdict.LEAVE_OUT ? countAsBookedElsewhere(sales) : known;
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
        isHeldUp |= clearance.isPending();
        return clearance.verdict();
    }

    private Hold excess(List<Sale> sales, Money credit, Money room) {
        return new Hold(
                HoldKind.EXCESS_CREDIT.of(sales.get(0).id()),
                "A credit of " + facts.named(credit) + " is more than the " + facts.named(room)
                        + " that stands invoiced.",
                "Check the order's refunds in " + facts.platform() + ".",
                Choice.book("Credit it all the same."),
                Choice.dismiss("Leave the credit out."));
    }

    private static List<Sale> joined(List<List<Sale>> byChange) {
        return byChange.stream().flatMap(List::stream).toList();
    }
}
