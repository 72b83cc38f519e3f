/** The port to the table, and typed access to its rows. Which rows there are is for each feature to say. */
@NullMarked
package dev.bookonce.table;

import org.jspecify.annotations.NullMarked;
