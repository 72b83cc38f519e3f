/** Adds the feed up again by its own arithmetic, and compares it with Shopify. */
@NullMarked
package dev.bookonce.audit;

import org.jspecify.annotations.NullMarked;
