/** WooCommerce's webhooks: their subscriptions, their queue and their deliveries. */
@NullMarked
package dev.bookonce.practice.woocommerce.webhooks;

import org.jspecify.annotations.NullMarked;
