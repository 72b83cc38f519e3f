package dev.bookonce.store.row;

import java.time.Instant;

/** A claim that lapses by itself, in case its holder dies. */
public record Lease(Instant until) {}
