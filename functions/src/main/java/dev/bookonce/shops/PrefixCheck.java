package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;

/** Each kind of document has a counter of its own, so a prefix that passed from one to the other would repeat numbers. */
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
                throw new InvalidInput(
                        Series.keyOf(kind) + ".prefix",
                        "has been the prefix of " + Json.name(other).replace('_', ' ')
                                + "s, so a number could be given out twice. Choose another");
            }
        }
    }

    /** A worker may still be numbering by those settings, though nothing is issued under them yet. */
    private boolean hasHad(DocumentKind kind, Series series) {
        return shop.history().stream().anyMatch(terms -> terms.series(kind).overlaps(series));
    }
}
