/** WooCommerce: {@code rest} reads its REST API, and {@code webhook} its webhooks. */
@NullMarked
package dev.bookonce.storefront.woocommerce;

import org.jspecify.annotations.NullMarked;
