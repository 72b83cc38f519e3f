/** The signature of WooCommerce's webhooks, their topics, and the order that a body is about. */
@NullMarked
package dev.bookonce.storefront.woocommerce.webhook;

import org.jspecify.annotations.NullMarked;
