package dev.bookonce.feed;

/** The last feed entry that the balances and the months take in. */
record Projected(long seq) {}
