/** A shop's scheduled work on its orders: the sweep, the catch-up, retries and back-fills. */
@NullMarked
package dev.bookonce.jobs;

import org.jspecify.annotations.NullMarked;
