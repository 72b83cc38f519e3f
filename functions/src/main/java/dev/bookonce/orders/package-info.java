/** An order's row and all that changes it: webhooks, syncs, settled holds and hand edits. */
@NullMarked
package dev.bookonce.orders;

import org.jspecify.annotations.NullMarked;
