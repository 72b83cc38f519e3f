/** Gives every feed entry, in order, to the bus and to each of a shop's destinations. The feed is the outbox. */
@NullMarked
package dev.bookonce.relay;

import org.jspecify.annotations.NullMarked;
