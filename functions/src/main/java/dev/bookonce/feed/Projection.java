package dev.bookonce.feed;

import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.Clock;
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

/**
 * What is worked out from the feed: the balance of each SKU, and where each month's entries lie. The cursor moves in
 * the same write, so a crash or a second projector counts nothing twice.
 */
public final class Projection {
    private static final int PAGE = 500;
    private static final int LONGEST_SKU_IN_KEY = 200;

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

    /** Takes in the feed as it is now, or as much as time allows, and says whether that was all of it. */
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

    long position() {
        return seq(rows.projected().read(table));
    }

    /** Takes from {@code entries} as many as fit one transaction. */
    private Optional<Read<Projected>> step(Read<Projected> cursor, Deque<FeedEntry> entries) {
        var moves = new LinkedHashMap<Cell<StockRow>, List<StockMove>>();
        var months = new LinkedHashMap<Cell<Span>, Span>();
        long last = seq(cursor);
        while (!entries.isEmpty()) {
            List<StockMove> more = entries.getFirst().type() == EntryType.STOCK
                    ? entries.getFirst().stock().moves()
                    : List.of();
            long newBalances = more.stream()
                    .map(this::balanceOf)
                    .distinct()
                    .filter(cell -> !moves.containsKey(cell))
                    .count();
            // One more for the entry's month, and one for the cursor.
            if (moves.size() + newBalances + months.size() + 2 > Table.MOST_WRITES) {
                break;
            }
            FeedEntry entry = entries.removeFirst();
            more.forEach(move -> moves.computeIfAbsent(balanceOf(move), cell -> new ArrayList<>())
                    .add(move));
            months.merge(
                    rows.months().cell(YearMonth.from(entry.date()).toString()),
                    new Span(entry.seq(), entry.seq()),
                    Span::with);
            last = entry.seq();
        }
        return cursor.save(table, new Projected(last), writes(moves, months));
    }

    private Write[] writes(Map<Cell<StockRow>, List<StockMove>> moves, Map<Cell<Span>, Span> months) {
        Map<Key, Row> stored = table.get(Stream.concat(moves.keySet().stream(), months.keySet().stream())
                .map(Cell::key)
                .toList());
        var writes = new ArrayList<Write>();
        moves.forEach((cell, ofSku) -> {
            Read<StockRow> read = cell.in(stored);
            StockRow balance = read.value().orElseGet(() -> StockRow.before(ofSku.get(0)));
            for (StockMove move : ofSku) {
                balance = balance.plus(move);
            }
            writes.add(read.replace(balance));
        });
        months.forEach((cell, span) -> {
            Read<Span> read = cell.in(stored);
            writes.add(read.replace(read.value().map(span::with).orElse(span)));
        });
        return writes.toArray(Write[]::new);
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
