package dev.bookonce.store.row;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The latest reconciliation of a shop, stored before its work begins. */
public record Run(Instant scheduledAt, @Nullable Instant finishedAt) {}
