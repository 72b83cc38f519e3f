/** Small values that snapshots, entries and rules all share: amounts, people and digests. */
@NullMarked
package dev.bookonce.ledger.value;

import org.jspecify.annotations.NullMarked;
