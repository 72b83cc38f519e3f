/**
 * The sales ledger of a shop that keeps none. {@link dev.bookonce.ledger.observed.Belief} decides whether a read is
 * believed, {@link dev.bookonce.ledger.observed.Observing} appends what it adds, and the rules then book that as they
 * would any ledger.
 */
@NullMarked
package dev.bookonce.ledger.observed;

import org.jspecify.annotations.NullMarked;
