/** What bookkeeping puts out: the contents of the feed's entries. Field names here are the feed's contract. */
@NullMarked
package dev.bookonce.ledger.entry;

import org.jspecify.annotations.NullMarked;
