/** The rules that make an order wait, or hold it for a person. */
@NullMarked
package dev.bookonce.ledger.holds;

import org.jspecify.annotations.NullMarked;
