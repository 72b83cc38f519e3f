package dev.bookonce.feed;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Lists;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Where each month's entries lie in the feed. A month has several spans, so that one late entry does not stretch it to the
 * head. The latest span is a row that grows, and the earlier spans are kept in a separate list.
 */
public final class MonthIndex {

    private static final int SPANS_AT_ONCE = 50;

    private final Table table;
    private final Feed feed;
    private final long position;
    private final NavigableMap<YearMonth, Span> latest = new TreeMap<>();

    MonthIndex(Table table, Feed feed) {
        this.table = table;
        this.feed = feed;
        // The position is read first, so the spans that are read next cover at least that much of the feed.
        position = feed.rows.projected().value(table).map(Projected::seq).orElse(0L);
        feed.rows.months().all(table).forEach((month, span) -> latest.put(YearMonth.parse(month), span));
    }

    /** The index covers every entry up to this position. */
    public long position() {
        return position;
    }

    /** Each month that has entries, with the position of its last entry. */
    public NavigableMap<YearMonth, Long> months() {
        var months = new TreeMap<YearMonth, Long>();
        latest.forEach((month, span) -> months.put(month, span.last()));
        return months;
    }

    /** The entries after a position that bear on any of the days. An empty page can still have a next page. */
    public Page<FeedEntry> page(Days days, long afterSeq, int limit) {
        List<Span> spans = spansAfter(days, afterSeq);
        var entries = new ArrayList<FeedEntry>();
        long reached = afterSeq;
        long bytes = 0;
        for (Span span : spans) {
            long after = Math.max(reached, span.first() - 1);
            if (after < span.last() && entries.size() < limit && bytes < Feed.PAGE_BYTES / 4) {
                List<FeedEntry> read = feed.after(after, (int) Math.min(limit - entries.size(), span.last() - after));
                if (read.isEmpty()) {
                    throw new IllegalStateException("Entry " + (after + 1) + " is missing from the feed");
                }
                entries.addAll(read);
                reached = after + read.size();
                bytes += reached < span.last() || spans.size() == 1 ? 0 : Json.MAPPER.writeValueAsBytes(read).length;
            }
            if (reached < span.last()) {
                break;
            }
        }
        long end = reached;
        boolean more = latest.entrySet().stream()
                .anyMatch(
                        month -> days.meets(month.getKey()) && month.getValue().last() > end);
        entries.removeIf(entry -> entry.days().noneMatch(days::has));
        return new Page<>(List.copyOf(entries), more ? Long.toString(reached) : null);
    }

    private List<Span> spansAfter(Days days, long seq) {
        return latest.entrySet().stream()
                .filter(month -> days.meets(month.getKey()) && month.getValue().last() > seq)
                .flatMap(month -> spansOf(month.getKey(), month.getValue(), seq).stream())
                .sorted(Comparator.comparing(Span::first))
                .limit(SPANS_AT_ONCE)
                .toList();
    }

    private List<Span> spansOf(YearMonth month, Span last, long afterSeq) {
        if (last.first() <= afterSeq) {
            return List.of(last);
        }
        Page<Span> earlier = feed.rows.earlierSpans(month).page(table, CellList.id(afterSeq), SPANS_AT_ONCE);
        return Lists.plus(earlier.items(), last);
    }
}
