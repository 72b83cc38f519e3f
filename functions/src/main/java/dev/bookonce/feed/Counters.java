package dev.bookonce.feed;

import dev.bookonce.contract.feed.DocumentKind;

/** The last feed position and the last place in each series. They move with the entries that use them, so none is skipped. */
record Counters(long seq, long invoice, long creditNote) {

    static final Counters ZERO = new Counters(0, 0, 0);

    long last(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? invoice : creditNote;
    }

    Counters withLast(DocumentKind kind, long place) {
        return kind == DocumentKind.INVOICE ? new Counters(seq, place, creditNote) : new Counters(seq, invoice, place);
    }

    Counters withNextSeq() {
        return new Counters(seq + 1, invoice, creditNote);
    }
}
