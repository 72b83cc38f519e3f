/** What every rule has in common: it takes the facts of an order and returns a ruling. */
@NullMarked
package dev.bookonce.ledger.rule;

import org.jspecify.annotations.NullMarked;
