package dev.bookonce.feed;

/** Leads from a document's number to its order, and to the entry that issued it. */
record DocumentPointer(String orderId, long seq) {}
