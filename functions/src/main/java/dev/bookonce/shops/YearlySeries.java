package dev.bookonce.shops;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.DocumentNumber;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.feed.Feed;
import dev.bookonce.support.Bounds;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Optional;

/**
 * Fills in a yearly series' first number for each year that does not begin at 1.
 *
 * @param before empty for a shop that is new
 */
record YearlySeries(Optional<Registration> before, Feed feed) {
    /** @param today in the shop's time zone; a cut-over in the future is used instead */
    ShopSettings completed(ShopSettings settings, ZonedDateTime today) {
        Instant start = Bounds.max(today.toInstant(), requireNonNullElse(settings.bookFrom(), Instant.MIN));
        int year = start.atZone(today.getZone()).getYear();
        return settings.withEachSeries((kind, series) -> series.countsByYear()
                ? series.following(before.flatMap(shop -> shop.series(kind)), year)
                        .after(numberedByHand(kind))
                : series);
    }

    /** The last numbers under prefixes with a year typed in, such as RE-2027-, which the stored yearly counters may lack. */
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
