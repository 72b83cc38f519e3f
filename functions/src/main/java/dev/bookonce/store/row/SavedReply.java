package dev.bookonce.store.row;

import dev.bookonce.store.blob.Payload;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The first answer under an {@code Idempotency-Key}.
 *
 * @param request a digest of the request, which may hold secrets and so is not kept
 * @param until how long the key is taken
 * @param body null while the first request is still at work
 */
public record SavedReply(
        String request, Instant until, int status, @Nullable Payload body) {}
