package dev.bookonce.ledger.documents;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.ledger.booked.Effect;
import dev.bookonce.ledger.history.Changes;
import dev.bookonce.ledger.history.ExchangeRate;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Each successful sale, capture or refund transaction is recorded once. */
public final class Payments {
    private final OrderFacts facts;
    private final ExchangeRate rate;

    /** The running sum after each of the order's documents, including those about to be issued. */
    private final List<Invoiced> invoiced = new ArrayList<>();

    private record Invoiced(Instant at, Effect sum) {}

    private Payments(OrderFacts facts, ExchangeRate rate) {
        this.facts = facts;
        this.rate = rate;
        boolean anyIsNew = !facts.order().movements().stream()
                .map(Transaction::id)
                .allMatch(Set.copyOf(facts.booked().transactions())::contains);
        if (anyIsNew && !rate.currency().equals(rate.shopCurrency())) {
            facts.booked().documents().forEach(issued -> note(issued.at(), issued.effect()));
            facts.found()
                    .documents()
                    .forEach(document -> note(document.origin().at(), Effect.of(document.kind(), document.figures())));
        }
    }

    public static Ruling rule(OrderFacts facts) {
        Optional<ExchangeRate> rate = facts.history().rate();
        return rate.map(known -> Ruling.book(new Payments(facts, known).missing()))
                .orElse(Ruling.NONE);
    }

    private void note(Instant at, Effect effect) {
        Effect sum = Lists.last(invoiced).map(last -> last.sum().plus(effect)).orElse(effect);
        invoiced.add(new Invoiced(at, sum));
    }

    private List<Draft> missing() {
        var seen = new HashSet<>(facts.booked().transactions());
        List<Transaction> movements = facts.order().movements();
        Money paid = Money.sum(movements, transaction -> seen.contains(transaction.id()), Transaction::signed);
        var paidOff = new Money(
                requireNonNullElse(facts.booked().positions().paidOff(), BigDecimal.ZERO), rate.shopCurrency());
        var drafts = new ArrayList<Draft>();
        for (Transaction transaction : movements) {
            if (!facts.isOpening(transaction.at()) && seen.add(transaction.id())) {
                Money drift = paidOff.subtract(rate.convert(paid));
                paid = paid.add(transaction.signed());
                Money worth = worth(paid, transaction.at()).add(isRounding(drift) ? Money.ZERO : drift);
                drafts.add(new Draft.NewPayment(payment(transaction, worth.subtract(paidOff))));
                paidOff = worth;
            }
        }
        return drafts;
    }

    /** A drift beyond rounding means that the platform has changed a booked transaction, and is no exchange difference. */
    private boolean isRounding(Money drift) {
        BigDecimal unit = Money.ZERO.writtenIn(rate.shopCurrency()).ulp();
        int roundings = invoiced.size() + facts.booked().transactions().size();
        return drift.signum() == 0
                || (!rate.currency().equals(rate.shopCurrency())
                        && drift.amount().abs().compareTo(unit.multiply(BigDecimal.valueOf(roundings + 1L))) <= 0);
    }

    /** Payments that add up to the invoiced total take its value in the shop's currency, so that no cent stays receivable. */
    private Money worth(Money paid, Instant at) {
        return invoiced.stream()
                .filter(stood -> !stood.at().isAfter(at.plus(Changes.ONE_ACTION))
                        && stood.sum().total().compareTo(paid.amount()) == 0)
                .reduce((earlier, later) -> later)
                .map(stood -> new Money(stood.sum().shopTotal(), rate.shopCurrency()))
                .orElseGet(() -> rate.convert(paid));
    }

    /** @param paysOff signed, in the shop's currency */
    private Payment payment(Transaction transaction, Money paysOff) {
        OrderSnapshot order = facts.order();
        boolean incoming = transaction.kind() == Transaction.Kind.PAYMENT;
        Money brought =
                incoming ? transaction.shopAmount() : transaction.shopAmount().negate();
        String customerId = order.circumstances().purchaser().customerId();
        return new Payment(
                transaction.id(),
                incoming ? Payment.Kind.PAYMENT : Payment.Kind.REFUND,
                transaction.gateway(),
                order.dateOf(transaction.at()),
                transaction.amount().writtenIn(order.currency()),
                order.currency(),
                transaction.shopAmount().writtenIn(order.shopCurrency()),
                order.shopCurrency(),
                brought.subtract(paysOff).writtenIn(order.shopCurrency()),
                order.name(),
                facts.booked().erasure().leavesCustomerId(customerId),
                transaction.reference(),
                transaction.rounding().writtenIn(order.currency()),
                order.dateOf(transaction.at()),
                transaction.tender(),
                transaction.manual());
    }
}
