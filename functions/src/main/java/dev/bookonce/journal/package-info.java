/** Double entry: a pure function from a feed entry to postings that balance. */
@NullMarked
package dev.bookonce.journal;

import org.jspecify.annotations.NullMarked;
