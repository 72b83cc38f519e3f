/** Works through the queue of orders: drops what is seen or stale, reads the order from Shopify, and commits its books. */
@NullMarked
package dev.bookonce.process;

import org.jspecify.annotations.NullMarked;
