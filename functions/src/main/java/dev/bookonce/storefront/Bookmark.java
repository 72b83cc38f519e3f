package dev.bookonce.storefront;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a listing of a shop's orders. It is stored, so that a later job can go on from it.
 *
 * @param from the lower bound on the timestamp that the listing is sorted by
 * @param depth how many orders have been listed under that bound
 * @param last the timestamp of the last order listed
 * @param atLast the orders already listed with that timestamp; a new listing that starts there leaves them out
 */
public record Bookmark(Instant from, @Nullable String after, int depth, Instant last, List<String> atLast) {

    public static Bookmark at(Instant from) {
        return new Bookmark(from, null, 0, from, List.of());
    }
}
