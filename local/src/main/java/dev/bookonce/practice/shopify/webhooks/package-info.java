/** The webhooks that the practice shop would send: which ones, with what body, signed, in an outbox. */
@NullMarked
package dev.bookonce.practice.shopify.webhooks;

import org.jspecify.annotations.NullMarked;
