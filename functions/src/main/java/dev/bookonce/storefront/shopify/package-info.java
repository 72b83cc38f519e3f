/** Shopify's side: what its webhooks mean, and the one reader of its Admin GraphQL API, with tokens and rate limits. */
@NullMarked
package dev.bookonce.storefront.shopify;

import org.jspecify.annotations.NullMarked;
