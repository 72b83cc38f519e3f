/** Shopify: what its webhooks mean, and the one reader of its Admin GraphQL API. Start at {@code admin.Shopify}. */
@NullMarked
package dev.bookonce.storefront.shopify;

import org.jspecify.annotations.NullMarked;
