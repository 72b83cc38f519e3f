/** Counts of deliveries, made from the logs. No booking depends on them. */
@NullMarked
package dev.bookonce.stats;

import org.jspecify.annotations.NullMarked;
