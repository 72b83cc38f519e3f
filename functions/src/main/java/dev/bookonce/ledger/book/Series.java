package dev.bookonce.ledger.book;

import java.util.Locale;

/** How one kind of document is numbered. Raising {@code first} later makes the series jump; lowering it does nothing. */
public record Series(String prefix, long first) {

    long after(long last) {
        return Math.max(last + 1, first);
    }

    String number(long place) {
        return prefix + String.format(Locale.ROOT, "%06d", place);
    }
}
