/** EventBridge as a receiver. */
@NullMarked
package dev.bookonce.relay.bus;

import org.jspecify.annotations.NullMarked;
