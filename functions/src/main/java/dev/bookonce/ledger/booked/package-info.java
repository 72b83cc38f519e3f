/** What an order remembers between reads. It is stored in the order's row, so a change here is a change of format. */
@NullMarked
package dev.bookonce.ledger.booked;

import org.jspecify.annotations.NullMarked;
