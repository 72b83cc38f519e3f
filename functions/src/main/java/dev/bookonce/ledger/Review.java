package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Basis;
import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Draft;
import java.util.List;

/**
 * What the bookkeeper makes of an order.
 *
 * @param findings things that an accountant should know and that stop nothing
 */
public record Review(List<Draft> missing, Standing standing, List<String> findings, Basis basis) {

    /** Nothing to post, and the books stay as they are. */
    public static Review of(Standing standing, Booked booked) {
        return new Review(List.of(), standing, List.of(), booked.basis());
    }
}
