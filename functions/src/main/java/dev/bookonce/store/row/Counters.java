package dev.bookonce.store.row;

/** The last feed position and the last place in each series. They move with the entries that use them, so none is skipped. */
public record Counters(long seq, long invoice, long creditNote) {

    public static final Counters ZERO = new Counters(0, 0, 0);
}
