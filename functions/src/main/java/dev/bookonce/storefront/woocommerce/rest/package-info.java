/** WooCommerce's REST API. Start at {@link dev.bookonce.storefront.woocommerce.rest.WooCommerce}. */
@NullMarked
package dev.bookonce.storefront.woocommerce.rest;

import org.jspecify.annotations.NullMarked;
