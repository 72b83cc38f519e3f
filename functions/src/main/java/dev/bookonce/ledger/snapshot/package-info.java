/** An order as the platform has it at one moment: the input of bookkeeping. Amounts are in the customer's currency. */
@NullMarked
package dev.bookonce.ledger.snapshot;

import org.jspecify.annotations.NullMarked;
