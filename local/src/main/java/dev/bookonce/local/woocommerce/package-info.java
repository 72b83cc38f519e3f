/** What {@code bookonce send} needs for WooCommerce: its webhooks, and a shop that has the orders which were sent. */
@NullMarked
package dev.bookonce.local.woocommerce;

import org.jspecify.annotations.NullMarked;
