package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives a series that counts by year the first number of each year that does not begin at 1.
 *
 * @param before empty for a shop that is new
 */
record YearlySeries(Optional<Registration> before, Feed feed) {
    /** @param today in the shop's zone; a cut-over that is still to come counts in its place */
    ShopSettings completed(ShopSettings settings, ZonedDateTime today) {
        int year = Stream.concat(Stream.of(today.toInstant()), Stream.ofNullable(settings.bookFrom()))
                .max(Comparator.naturalOrder())
                .orElseThrow()
                .atZone(today.getZone())
                .getYear();
        return settings.withEachSeries((kind, series) -> series.countsByYear()
                ? series.following(before.flatMap(shop -> shop.series(kind)), year)
                        .after(numberedByHand(kind))
                : series);
    }

    /** An earlier release did not count the numbers under a prefix such as RE-2027- as that year's. */
    private LastNumbers numberedByHand(DocumentKind kind) {
        return before.stream()
                .flatMap(shop -> shop.history().stream())
                .map(terms -> terms.series(kind).prefix())
                .distinct()
                .filter(prefix -> DocumentNumber.yearWrittenIn(prefix).isPresent())
                .flatMap(prefix -> feed.lastIssuedUnder(prefix).stream())
                .map(last -> LastNumbers.NONE.after(DocumentNumber.of(last)))
                .reduce(LastNumbers.NONE, LastNumbers::orLater);
    }
}
