/** Finds the orders that no webhook told of: the sweep, retries and back-fills. */
@NullMarked
package dev.bookonce.sweep;

import org.jspecify.annotations.NullMarked;
