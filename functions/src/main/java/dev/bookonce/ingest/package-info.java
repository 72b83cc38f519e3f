/** The webhook's front door: verify, enqueue, answer. It calls nothing that it does not have to, and never Shopify. */
@NullMarked
package dev.bookonce.ingest;

import org.jspecify.annotations.NullMarked;
