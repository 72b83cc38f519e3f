package dev.bookonce.feed;

import dev.bookonce.contract.api.DocumentLine;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.LastNumbers;
import dev.bookonce.contract.settings.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists a shop's documents, from the parts of the feed that have them. */
public record DocumentLists(Feeds feeds, String shop) {
    private static final int ENTRIES_AT_ONCE = 200;
    private static final int MOST_READS = 10;

    /** The documents dated on those days, in order of issue. A short page can still have a next page. */
    public Page<DocumentLine> dated(Days days, @Nullable DocumentKind kind, long afterSeq, int limit) {
        var found = new ArrayList<FeedEntry>();
        String next = Long.toString(afterSeq);
        for (int read = 0; read < MOST_READS && next != null && found.size() <= limit; read++) {
            Page<FeedEntry> page = new FeedQueries(feeds).dated(shop, days, Long.parseLong(next), ENTRIES_AT_ONCE);
            page.items().stream()
                    .filter(entry -> entry.type().issuesDocument()
                            && (kind == null || entry.document().heading().kind() == kind))
                    .forEach(found::add);
            next = page.next();
        }
        List<FeedEntry> shown = found.subList(0, Math.min(limit, found.size()));
        return new Page<>(
                        shown,
                        found.size() > limit
                                ? Long.toString(found.get(limit - 1).seq())
                                : next)
                .map(DocumentLine::of);
    }

    /**
     * The latest documents, newest first, however many other entries follow them.
     *
     * @param series gives every series that a kind of document has used
     */
    public List<DocumentLine> latest(List<DocumentKind> kinds, Function<DocumentKind, List<Series>> series, int limit) {
        Feed feed = feeds.of(shop);
        FeedHead head = feed.head();
        List<String> numbers = kinds.stream()
                .flatMap(kind -> series.apply(kind).stream().flatMap(one -> lastNumbers(one, head.last(kind), limit)))
                .map(number -> number.toUpperCase(Locale.ROOT))
                .distinct()
                .toList();
        List<Long> seqs = feed.positionsOf(numbers)
                .sorted(Comparator.reverseOrder())
                .limit(limit)
                .toList();
        return feed.at(seqs).stream()
                .map(DocumentLine::of)
                .filter(line -> kinds.contains(line.kind()))
                .toList();
    }

    private static Stream<String> lastNumbers(Series series, LastNumbers last, int limit) {
        Map<Integer, Long> byYear = series.countsByYear() ? last.byYear() : Map.of(0, last.running());
        return byYear.entrySet().stream()
                .flatMap(year -> LongStream.rangeClosed(Math.max(1, year.getValue() - limit + 1), year.getValue())
                        .mapToObj(place -> Series.number(series.prefixIn(year.getKey()), place)));
    }
}
