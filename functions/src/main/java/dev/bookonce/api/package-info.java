/** Requests and responses, and the replies that are saved under an {@code Idempotency-Key}. */
@NullMarked
package dev.bookonce.api;

import org.jspecify.annotations.NullMarked;
