package dev.bookonce.ledger.rule;

/** One thing that the bookkeeper checks of every order. It changes nothing: all that it finds is in what it returns. */
@FunctionalInterface
public interface Rule {
    Ruling apply(OrderFacts facts);
}
