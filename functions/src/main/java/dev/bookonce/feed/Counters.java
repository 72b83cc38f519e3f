package dev.bookonce.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.DocumentKind;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The last feed position and the last place in each series. They move with the entries that use them, so none is skipped.
 *
 * @param closedThrough it is kept here so that no commit can be dated by an older one
 */
record Counters(
        long seq,
        long invoice,
        long creditNote,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable LocalDate closedThrough) {
    static final Counters ZERO = new Counters(0, 0, 0, null);

    long last(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? invoice : creditNote;
    }

    Counters withLast(DocumentKind kind, long place) {
        return kind == DocumentKind.INVOICE
                ? new Counters(seq, place, creditNote, closedThrough)
                : new Counters(seq, invoice, place, closedThrough);
    }

    Counters withNextSeq() {
        return new Counters(seq + 1, invoice, creditNote, closedThrough);
    }

    Counters closingThrough(LocalDate day) {
        return new Counters(seq, invoice, creditNote, day);
    }
}
