package dev.bookonce.store.row;

/** The last feed entry that the balances and the months take in. */
public record Projected(long seq) {}
