/** A webhook's signature, its topic, and the order that its body is about. */
@NullMarked
package dev.bookonce.storefront.shopify.webhook;

import org.jspecify.annotations.NullMarked;
