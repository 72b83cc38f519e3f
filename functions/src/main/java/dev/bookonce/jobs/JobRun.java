package dev.bookonce.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The latest reconciliation of a shop, stored before its work begins. */
record JobRun(Instant scheduledAt, @Nullable Instant finishedAt) {}
