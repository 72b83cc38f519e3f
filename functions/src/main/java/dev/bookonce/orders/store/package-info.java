/** An order's row, the lists that lead to it, and the one way to commit a change to it. */
@NullMarked
package dev.bookonce.orders.store;

import org.jspecify.annotations.NullMarked;
