/** An HTTPS address as a receiver. */
@NullMarked
package dev.bookonce.relay.webhook;

import org.jspecify.annotations.NullMarked;
