/** What a person may change in an order: holds, details, the buyer, and erasure. */
@NullMarked
package dev.bookonce.orders.edits;

import org.jspecify.annotations.NullMarked;
