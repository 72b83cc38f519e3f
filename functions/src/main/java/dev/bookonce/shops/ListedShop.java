package dev.bookonce.shops;

import dev.bookonce.contract.settings.Platform;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a shop without reading its secret.
 *
 * @param removed its settings are gone and its books remain
 * @param destinations the bus, and then its own
 * @param webhookSecretAddedAt when it was last given a new one; null if it has only its first
 */
public record ListedShop(
        String domain,
        Platform platform,
        Instant addedAt,
        boolean removed,
        List<String> destinations,
        @Nullable Instant webhookSecretAddedAt) {}
