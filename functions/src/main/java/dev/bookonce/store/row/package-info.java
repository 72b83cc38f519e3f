/** What the table holds, a record to a kind of row. Their JSON is the stored format: add fields, and rename none. */
@NullMarked
package dev.bookonce.store.row;

import org.jspecify.annotations.NullMarked;
