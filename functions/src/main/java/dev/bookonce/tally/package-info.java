/**
 * Counts deliveries from the log lines of ingest and process. Only ingest sees a repeat that the queue drops, and neither
 * function should write for one, so the counting is done here, in batches and off their path.
 */
@NullMarked
package dev.bookonce.tally;

import org.jspecify.annotations.NullMarked;
