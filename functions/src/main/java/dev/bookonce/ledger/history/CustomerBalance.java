package dev.bookonce.ledger.history;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Transaction;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A running balance over an order's history: what the customer has paid, less what they have been charged and paid back. */
final class CustomerBalance {
    private final List<Change> changes;
    private final Deque<Transaction> toCome;
    private final Map<Instant, Integer> lastChargeOfSecond = new HashMap<>();
    private Money inCredit;

    CustomerBalance(List<Change> changes, OrderSnapshot order) {
        this.changes = changes;
        inCredit = Imported.paidElsewhere(changes, order);
        // A refund's money is counted with its Change. Other money, such as cash handed back, is counted by its time.
        Set<Transaction> ofRefunds = order.refunds().stream()
                .flatMap(refund -> refund.transactions().stream())
                .collect(toSet());
        toCome = new ArrayDeque<>(order.movements());
        toCome.removeIf(ofRefunds::contains);
        for (int i = 0; i < changes.size(); i++) {
            if (changes.get(i).total().signum() > 0) {
                lastChargeOfSecond.put(changes.get(i).at(), i);
            }
        }
    }

    /** What the shop owed the customer just before the change at that index. Call with ascending indexes. */
    Money owedBefore(int place) {
        while (!toCome.isEmpty() && precedes(toCome.getFirst(), place)) {
            add(toCome.removeFirst().signed());
        }
        return inCredit.max(Money.ZERO);
    }

    void add(Money amount) {
        inCredit = inCredit.add(amount);
    }

    /** Timestamps have whole seconds. Within a second, a payment that is not needed yet is taken to follow the charge that needs it. */
    private boolean precedes(Transaction money, int place) {
        Instant at = changes.get(place).at();
        if (!money.at().equals(at)) {
            return money.at().isBefore(at);
        }
        return money.kind() == Transaction.Kind.REFUND
                || inCredit.signum() < 0
                || lastChargeOfSecond.getOrDefault(at, place) <= place;
    }
}
