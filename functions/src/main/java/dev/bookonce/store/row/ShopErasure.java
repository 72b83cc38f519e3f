package dev.bookonce.store.row;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A whole shop's erasure that is under way, and the last order enqueued for it. */
public record ShopErasure(Instant askedAt, @Nullable String after) {}
