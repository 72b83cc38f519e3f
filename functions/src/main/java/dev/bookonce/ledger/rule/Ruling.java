package dev.bookonce.ledger.rule;

import dev.bookonce.ledger.booked.Hold;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a rule makes of an order.
 *
 * @param waits reasons to read the order again soon
 * @param findings things that an accountant should know, and that stop nothing
 * @param doubts why the order's sales cannot be put on a document yet
 */
@RecordBuilder
public record Ruling(
        List<Draft> missing, List<Hold> holds, List<String> waits, List<String> findings, List<Doubt> doubts)
        implements RulingBuilder.With {
    public static final Ruling NONE = new Ruling(List.of(), List.of(), List.of(), List.of(), List.of());

    public enum Doubt {
        SALES_INCOMPLETE,
        SALES_ALTERED,
        NO_RATE
    }

    public static Ruling book(List<Draft> drafts) {
        return NONE.withMissing(drafts);
    }

    public static Ruling await(String reason) {
        return NONE.withWaits(List.of(reason));
    }

    public static Ruling finding(String note) {
        return NONE.withFindings(List.of(note));
    }

    public static Ruling all(List<Ruling> rulings) {
        return new Ruling(
                joined(rulings, Ruling::missing),
                joined(rulings, Ruling::holds),
                joined(rulings, Ruling::waits),
                joined(rulings, Ruling::findings),
                joined(rulings, Ruling::doubts));
    }

    public Stream<Draft.NewDocument> documents() {
        return missing.stream().filter(Draft.NewDocument.class::isInstance).map(Draft.NewDocument.class::cast);
    }

    private static <T> List<T> joined(List<Ruling> rulings, Function<Ruling, List<T>> part) {
        return rulings.stream().map(part).flatMap(List::stream).toList();
    }
}
