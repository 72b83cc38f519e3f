/** Adds the feed up again by its own arithmetic, and compares it with the platform. */
@NullMarked
package dev.bookonce.audit;

import org.jspecify.annotations.NullMarked;
