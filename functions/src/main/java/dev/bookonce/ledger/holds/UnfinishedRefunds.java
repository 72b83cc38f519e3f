package dev.bookonce.ledger.holds;

import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;

/** An order that is not due gets no document, but its refunds can still be pending or fail. */
public final class UnfinishedRefunds {
    private UnfinishedRefunds() {}

    public static Ruling rule(OrderFacts facts) {
        return facts.history().due().isPresent()
                ? Ruling.NONE
                : Ruling.all(facts.changes().stream()
                        .filter(change -> !facts.isOpening(change.at()))
                        .map(change -> RefundClearance.of(change, facts).ruling())
                        .toList());
    }
}
