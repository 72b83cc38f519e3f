/**
 * What BookOnce needs of any shop, whatever its platform. Start at {@link dev.bookonce.storefront.Storefront}. Each package below this
 * one is a platform: it reads and translates, and knows nothing of the table.
 */
@NullMarked
package dev.bookonce.storefront;

import org.jspecify.annotations.NullMarked;
