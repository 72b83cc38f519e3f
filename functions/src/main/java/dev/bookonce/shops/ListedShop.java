package dev.bookonce.shops;

import java.time.Instant;
import java.util.List;

/**
 * What is known of a shop without reading its secret.
 *
 * @param removed its settings are gone and its books remain
 * @param destinations the bus, and then its own
 */
public record ListedShop(String domain, Instant addedAt, boolean removed, List<String> destinations) {}
