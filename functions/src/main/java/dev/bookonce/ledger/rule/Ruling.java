package dev.bookonce.ledger.rule;

import dev.bookonce.ledger.booked.Hold;
import java.util.List;
import java.util.function.Function;

/**
 * What a rule makes of an order.
 *
 * @param waits reasons to read the order again soon
 * @param findings things that an accountant should know, and that stop nothing
 */
public record Ruling(List<Draft> missing, List<Hold> holds, List<String> waits, List<String> findings) {
    public static final Ruling NONE = book(List.of());

    public static Ruling book(List<Draft> drafts) {
        return new Ruling(drafts, List.of(), List.of(), List.of());
    }

    public static Ruling await(String reason) {
        return new Ruling(List.of(), List.of(), List.of(reason), List.of());
    }

    public static Ruling finding(String note) {
        return new Ruling(List.of(), List.of(), List.of(), List.of(note));
    }

    public static Ruling all(List<Ruling> rulings) {
        return new Ruling(
                joined(rulings, Ruling::missing),
                joined(rulings, Ruling::holds),
                joined(rulings, Ruling::waits),
                joined(rulings, Ruling::findings));
    }

    /** Rules go through {@link OrderFacts#unlessSettled}. */
    static Ruling hold(Hold hold) {
        return new Ruling(List.of(), List.of(hold), List.of(), List.of());
    }

    private static <T> List<T> joined(List<Ruling> rulings, Function<Ruling, List<T>> part) {
        return rulings.stream().map(part).flatMap(List::stream).toList();
    }
}
