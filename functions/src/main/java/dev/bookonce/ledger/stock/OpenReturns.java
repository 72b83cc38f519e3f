package dev.bookonce.ledger.stock;

import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.Return;

/** The platform sends no webhook when returned goods are restocked, so an order with an open return is read again. */
public final class OpenReturns {
    private OpenReturns() {}

    public static Ruling rule(OrderFacts facts) {
        return facts.order().returns().stream().anyMatch(Return::open)
                ? Ruling.await("A return is open, and its restock may come with no webhook.")
                : Ruling.NONE;
    }
}
