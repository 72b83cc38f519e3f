/** What the local commands do only for Shopify: capturing its replies, and posting webhooks as it would. */
@NullMarked
package dev.bookonce.local.shopify;

import org.jspecify.annotations.NullMarked;
