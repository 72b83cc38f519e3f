package dev.bookonce.storefront;

import java.time.Instant;
import java.util.List;

/**
 * One page of a shop's orders, of every status.
 *
 * @param bookmark where the next page starts, if there are {@code more}
 */
public record Listing(List<Item> orders, Bookmark bookmark, boolean more) {
    /**
     * @param placedAt for an imported order, this is before it was created
     * @param fingerprint differs once the order has changed, even if {@code updatedAt} does not
     */
    public record Item(String id, Instant placedAt, Instant updatedAt, String fingerprint) {}
}
