package dev.bookonce.ledger.rule;

/** One check that the bookkeeper makes of every order. A rule has no side effects. */
@FunctionalInterface
public interface Rule {
    Ruling apply(OrderFacts facts);
}
