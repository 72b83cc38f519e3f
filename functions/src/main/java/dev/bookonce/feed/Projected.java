package dev.bookonce.feed;

/** The last feed entry that the stock balances and the index of months include. */
record Projected(long seq) {}
