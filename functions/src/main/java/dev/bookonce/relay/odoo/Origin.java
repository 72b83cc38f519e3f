package dev.bookonce.relay.odoo;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.relay.ErpTrouble;
import dev.bookonce.support.Digest;
import java.util.Optional;
import java.util.regex.Pattern;

/** What each record says in its source field, by which it is found again. */
final class Origin {
    private static final Pattern POSITION = Pattern.compile("BookOnce (\\d{1,15})\\b");

    private Origin() {}

    /** @param part tells apart the records of one entry; empty for its first */
    static String of(FeedEntry entry, String part) {
        return "BookOnce " + entry.seq() + part + " " + Digest.of(entry.id(), entry.at()) + " " + markOf(entry.shop());
    }

    /** For an external id that leads to a record with another origin, as it does after BookOnce's table has been restored. */
    static ErpTrouble ofAnother() {
        return ErpTrouble.refused(
                "Odoo has a record under its external id that was made from an earlier booking of it, or whose source has been edited. See \"After a restore\" in docs/odoo.md.");
    }

    /** All of a shop's origins end in it. */
    static String markOf(String shop) {
        return Digest.of(shop).substring(0, 8);
    }

    static Optional<Long> positionIn(String origin) {
        return POSITION.matcher(origin).results().findFirst().map(found -> Long.valueOf(found.group(1)));
    }
}
