package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;

/** Refuses to move a prefix between invoices and credit notes. Each kind has its own counter, so numbers would repeat. */
record PrefixCheck(Registration shop, Feed feed) {

    void refuseReuse(ShopSettings settings) {
        if (feed.head().seq() == 0) {
            return;
        }

        for (DocumentKind kind : DocumentKind.values()) {
            Series series = settings.series(kind);
            DocumentKind other = kind.opposite();
            if (feed.lastIssuedUnder(series.prefix())
                    .map(last -> last.kind() == other)
                    .orElseGet(() -> hasHad(other, series) && !shop.numbersUnder(kind, series.prefix()))) {
                throw usedTwice(
                        kind, "has been the prefix of " + Json.name(other).replace('_', ' ') + "s");
            }
        }
    }

    static InvalidInput usedTwice(DocumentKind kind, String why) {
        return new InvalidInput(
                Series.keyOf(kind) + ".prefix", why + ", so a number could be given out twice. Choose another");
    }

    /** Earlier settings count even with nothing issued under them, since a worker may still be using them. */
    private boolean hasHad(DocumentKind kind, Series series) {
        return shop.history().stream().anyMatch(terms -> terms.series(kind).overlaps(series));
    }
}
