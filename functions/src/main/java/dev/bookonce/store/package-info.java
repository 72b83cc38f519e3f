/** The books on the table: where each row lives, the commit that makes booking exactly-once, and the feed. */
@NullMarked
package dev.bookonce.store;

import org.jspecify.annotations.NullMarked;
