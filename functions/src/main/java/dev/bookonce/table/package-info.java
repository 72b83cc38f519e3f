/** The port to the table, and typed access to its rows. Each feature defines its own rows. */
@NullMarked
package dev.bookonce.table;

import org.jspecify.annotations.NullMarked;
