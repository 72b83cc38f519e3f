package dev.bookonce.ledger;

import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.booked.BookedSoFar;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.rule.Ruling;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the bookkeeper makes of an order.
 *
 * @param findings things that an accountant should know and that stop nothing
 */
@RecordBuilder
public record Review(List<Draft> missing, Standing standing, List<String> findings, Basis basis)
        implements ReviewBuilder.With {

    /** Nothing to post, and the books stay as they are. */
    public static Review of(Standing standing, BookedSoFar booked) {
        return new Review(List.of(), standing, List.of(), booked.basis());
    }

    Stream<Draft.NewDocument> documents() {
        return Ruling.book(missing).documents();
    }
}
