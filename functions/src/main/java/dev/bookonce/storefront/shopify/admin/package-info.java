/** The Admin API: calls within the rate limit, and orders read whole. The queries are in .graphql files. */
@NullMarked
package dev.bookonce.storefront.shopify.admin;

import org.jspecify.annotations.NullMarked;
