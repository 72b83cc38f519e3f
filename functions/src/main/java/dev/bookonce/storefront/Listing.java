package dev.bookonce.storefront;

import java.time.Instant;
import java.util.List;

/**
 * One page of a shop's orders, of every status.
 *
 * @param bookmark where the next page starts; the sweep takes its cursor from it, so the last page needs one too
 */
public record Listing(List<Item> orders, Bookmark bookmark, boolean more) {
    /**
     * @param id a whole number, as {@link Ids} has it
     * @param placedAt for an imported order, this is before it was created
     * @param fingerprint differs once the order has changed, even if {@code updatedAt} does not; see {@link Fingerprints}
     */
    public record Item(String id, Instant placedAt, Instant updatedAt, String fingerprint) {}
}
