/**
 * Pure bookkeeping, one rule to a class: an order as the platform has it and what is already booked go in, and the entries
 * still missing come out. Start at {@link dev.bookonce.ledger.Bookkeeper}. Nothing here reads a clock or does I/O.
 */
@NullMarked
package dev.bookonce.ledger;

import org.jspecify.annotations.NullMarked;
