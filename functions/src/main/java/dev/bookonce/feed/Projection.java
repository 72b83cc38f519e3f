package dev.bookonce.feed;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.StockBalance;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is worked out from the feed: the balance of each SKU, and where each month's entries lie. The cursor moves in
 * the same write, so a crash or a second projector counts nothing twice.
 */
public final class Projection {
    private static final int PAGE = 500;
    private static final int LONGEST_SKU_IN_KEY = 200;
    /** A span continues across a gap of up to this many entries of other months. */
    private static final int LONGEST_GAP = 20;

    private final Table table;
    private final Feed feed;
    private final FeedRows rows;
    private final Clock clock;

    Projection(Table table, Feed feed, Clock clock) {
        this.table = table;
        this.feed = feed;
        this.clock = clock;
        rows = feed.rows;
    }

    /** Processes the feed up to its head, or until the deadline. Returns whether it reached the head. */
    public boolean catchUp(Instant deadline) {
        long head = feed.head().seq();
        Read<Projected> cursor = rows.projected().read(table);
        var entries = new ArrayDeque<FeedEntry>();
        while (seq(cursor) < head && clock.instant().isBefore(deadline)) {
            if (entries.isEmpty()) {
                entries.addAll(feed.after(seq(cursor), PAGE));
            }
            if (entries.isEmpty()) {
                return false;
            }
            Optional<Read<Projected>> moved = step(cursor, entries);
            if (moved.isEmpty()) {
                entries.clear();
            }
            cursor = moved.orElseGet(() -> rows.projected().read(table));
        }
        return seq(cursor) >= head;
    }

    boolean catchUpWithin(Duration time) {
        return catchUp(clock.instant().plus(time));
    }

    Page<StockBalance> balances(@Nullable String after, int limit) {
        return rows.balances().page(table, after, limit).map(StockRow::view);
    }

    long position() {
        return seq(rows.projected().read(table));
    }

    /** Removes and applies as many entries as fit one transaction. Empty if another projector wrote first. */
    private Optional<Read<Projected>> step(Read<Projected> cursor, Deque<FeedEntry> entries) {
        var moves = new LinkedHashMap<Cell<StockRow>, List<StockMove>>();
        var months = new LinkedHashMap<YearMonth, List<Span>>();
        long last = seq(cursor);
        while (!entries.isEmpty()) {
            FeedEntry entry = entries.getFirst();
            List<StockMove> more =
                    entry.type() == EntryType.STOCK ? entry.stock().moves() : List.of();
            List<Cell<StockRow>> balances = more.stream().map(this::balanceOf).toList();
            long newBalances = balances.stream()
                    .distinct()
                    .filter(cell -> !moves.containsKey(cell))
                    .count();
            List<YearMonth> itsMonths =
                    entry.days().map(YearMonth::from).distinct().toList();
            // A month may need a write for each span, plus one for its own row. The cursor needs one more.
            int forMonths =
                    months.values().stream().mapToInt(spans -> spans.size() + 1).sum() + 2 * itsMonths.size();
            if (moves.size() + newBalances + forMonths + 1 > Table.MOST_WRITES) {
                break;
            }
            entries.removeFirst();
            more.forEach(move -> moves.computeIfAbsent(balanceOf(move), cell -> new ArrayList<>())
                    .add(move));
            itsMonths.forEach(month ->
                    join(months.computeIfAbsent(month, any -> new ArrayList<>()), new Span(entry.seq(), entry.seq())));
            last = entry.seq();
        }
        return cursor.save(table, new Projected(last), writes(moves, months));
    }

    private Write[] writes(Map<Cell<StockRow>, List<StockMove>> moves, Map<YearMonth, List<Span>> months) {
        var cells =
                Stream.concat(moves.keySet().stream(), months.keySet().stream().map(this::latestSpan));
        Map<Key, Row> stored = table.get(cells.map(Cell::key).toList());
        var writes = new ArrayList<Write>();
        moves.forEach((cell, ofSku) -> {
            Read<StockRow> read = cell.in(stored);
            StockRow balance = read.value().orElseGet(() -> StockRow.before(ofSku.get(0)));
            for (StockMove move : ofSku) {
                balance = balance.plus(move);
            }
            writes.add(read.replace(balance));
        });
        months.forEach((month, fresh) -> {
            Read<Span> read = latestSpan(month).in(stored);
            var spans = new ArrayList<>(read.value().stream().toList());
            fresh.forEach(span -> join(spans, span));
            writes.add(read.replace(spans.remove(spans.size() - 1)));
            spans.forEach(span -> writes.add(
                    rows.earlierSpans(month).cell(CellList.id(span.last())).set(span)));
        });
        return writes.toArray(Write[]::new);
    }

    private static void join(List<Span> spans, Span next) {
        int last = spans.size() - 1;
        if (last < 0 || next.first() - spans.get(last).last() > LONGEST_GAP) {
            spans.add(next);
        } else {
            spans.set(last, spans.get(last).with(next));
        }
    }

    private Cell<Span> latestSpan(YearMonth month) {
        return rows.months().cell(month.toString());
    }

    private Cell<StockRow> balanceOf(StockMove move) {
        String sku = move.sku();
        if (sku == null) {
            return rows.balances().cell("variant " + move.variantId());
        }
        return rows.balances().cell(sku.length() > LONGEST_SKU_IN_KEY ? "sku-digest " + Digest.of(sku) : "sku " + sku);
    }

    private static long seq(Read<Projected> cursor) {
        return cursor.value().map(Projected::seq).orElse(0L);
    }
}
