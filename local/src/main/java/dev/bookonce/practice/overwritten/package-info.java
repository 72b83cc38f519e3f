/** An order as a shop without a ledger stores it: an edit overwrites its lines, and a refund leaves them alone. */
@NullMarked
package dev.bookonce.practice.overwritten;

import org.jspecify.annotations.NullMarked;
