package dev.bookonce.ledger.documents;

import static dev.bookonce.support.Amounts.sum;
import static java.math.BigDecimal.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.ledger.history.Change;
import dev.bookonce.ledger.history.Imported;
import dev.bookonce.ledger.holds.BookedByHand;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.snapshot.Transaction;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How much of each of an order's invoices is covered by now, so that together they ask for what is owed and no more. Payments cover the
 * oldest invoice first, and credit notes that were not paid out cover what follows.
 */
public final class InvoiceBalances {
    /** @param credited null where it is zero */
    record Covered(BigDecimal paid, @Nullable BigDecimal credited) {}

    private final List<Issued> invoices;
    private final BigDecimal paid;
    private final BigDecimal paidOrCredited;

    /** @param payments all the payments and refunds that the order has booked */
    public InvoiceBalances(BookedSoFar booked, List<Payment> payments) {
        invoices = Issued.standing(booked.documents()).stream()
                .filter(issued -> issued.kind() == DocumentKind.INVOICE)
                .sorted(Comparator.comparing(Issued::at))
                .toList();
        BigDecimal elsewhere = requireNonNullElse(booked.basis().owedElsewhere(), ZERO);
        List<BigDecimal> moved = payments.stream()
                .map(payment -> payment.kind().signed(payment.amount()))
                .toList();
        BigDecimal owed = booked.total().add(elsewhere).subtract(sum(moved.stream()));
        paidOrCredited =
                sum(invoices.stream().map(invoice -> invoice.effect().total())).subtract(owed);
        paid = sum(moved.stream().filter(amount -> amount.signum() > 0))
                .subtract(elsewhere)
                .min(paidOrCredited);
    }

    /** The invoices less the payments that the feed lacks, such as those from before the cut-over. Null where that is zero. */
    public static @Nullable BigDecimal owedElsewhere(OrderFacts facts) {
        boolean dueBeforeTheCutOver =
                facts.history().due().filter(due -> facts.isOpening(due.at())).isPresent();
        List<Change> invoiced = facts.changes().stream()
                .filter(change -> (dueBeforeTheCutOver && facts.isOpening(change.at()))
                        || BookedByHand.covers(change.at(), facts.booked()))
                .toList();
        Money moved = Money.sum(facts.order().movements(), money -> facts.isOpening(money.at()), Transaction::signed);
        Money owed = Money.sum(invoiced, Change::total)
                .subtract(moved)
                .subtract(Imported.paidElsewhere(facts.changes(), facts.order()));
        return owed.signum() == 0 ? null : owed.amount();
    }

    /** The paid part is never less than the invoice itself stated, since a refund whose credit note is held up is no new debt. */
    Covered of(Document invoice) {
        BigDecimal total = invoice.figures().total();
        BigDecimal older = sum(invoices.stream()
                .takeWhile(issued -> !issued.number().equals(invoice.heading().number()))
                .map(issued -> issued.effect().total()));
        BigDecimal ownPaid = paid.subtract(older)
                .max(requireNonNullElse(invoice.particulars().prepaid(), ZERO))
                .min(total);
        BigDecimal credited = paidOrCredited.subtract(older).min(total).subtract(ownPaid);
        return new Covered(
                ownPaid.setScale(total.scale()), credited.signum() > 0 ? credited.setScale(total.scale()) : null);
    }
}
