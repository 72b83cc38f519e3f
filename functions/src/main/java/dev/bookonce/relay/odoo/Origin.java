package dev.bookonce.relay.odoo;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.support.Digest;
import java.util.Optional;
import java.util.regex.Pattern;

/** What each record says in its source field, by which it is found again. */
final class Origin {
    private static final Pattern POSITION = Pattern.compile("BookOnce (\\d{1,15})\\b");

    private Origin() {}

    /** @param part tells apart the records of one entry; empty for its first */
    static String of(FeedEntry entry, String part) {
        return "BookOnce " + entry.seq() + part + " " + entry.id() + " " + markOf(entry.shop());
    }

    /** All of a shop's origins end in it. */
    static String markOf(String shop) {
        return Digest.of(shop).substring(0, 8);
    }

    static Optional<Long> positionIn(String origin) {
        return POSITION.matcher(origin).results().findFirst().map(found -> Long.valueOf(found.group(1)));
    }
}
