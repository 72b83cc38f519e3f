/** Amounts that know their currency. */
@NullMarked
package dev.bookonce.ledger.money;

import org.jspecify.annotations.NullMarked;
