/** Turns the platform's records of an order, with all their quirks, into a plain list of what happened to it. */
@NullMarked
package dev.bookonce.ledger.history;

import org.jspecify.annotations.NullMarked;
