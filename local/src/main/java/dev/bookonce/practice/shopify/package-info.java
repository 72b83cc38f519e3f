/**
 * Shopify's side of the practice shop. {@link dev.bookonce.practice.shopify.PracticeShopify} joins the Admin API, the
 * webhooks and the intake of order files to the orders' true state.
 */
@NullMarked
package dev.bookonce.practice.shopify;

import org.jspecify.annotations.NullMarked;
