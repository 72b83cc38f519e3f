/** Finds and lists orders, and says how each stands. */
@NullMarked
package dev.bookonce.orders.search;

import org.jspecify.annotations.NullMarked;
