/** Reads an order from its shop, and commits what the books lack. */
@NullMarked
package dev.bookonce.orders.sync;

import org.jspecify.annotations.NullMarked;
