/** The part of WooCommerce's REST API that reads orders and manages webhooks. */
@NullMarked
package dev.bookonce.practice.woocommerce.rest;

import org.jspecify.annotations.NullMarked;
