/** A shop's access token, of each of the three kinds. */
@NullMarked
package dev.bookonce.storefront.shopify.auth;

import org.jspecify.annotations.NullMarked;
