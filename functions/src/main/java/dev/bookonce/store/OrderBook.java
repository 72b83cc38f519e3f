package dev.bookonce.store;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.support.Backoff;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.support.Sleeper;
import dev.bookonce.blob.Blobs;
import dev.bookonce.store.row.Counters;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Commits an order's record and its effects as one write: the events, the order's version, the new entries and the
 * shop's counters. No crash can fall between doing something and noting that it was done.
 */
public final class OrderBook {
    private static final int MOST_RACES = 10;
    private static final int MOST_CLASHES = 50;
    private static final Backoff AFTER_CLASH = new Backoff(Duration.ofMillis(20), Duration.ofSeconds(1));

    /** Most clashes are with one passing commit, which is over by the time that the refusal comes. */
    private static final int RETRIES_AT_ONCE = 3;

    private final Table table;
    private final Blobs blobs;
    private final Clock clock;
    private final Sleeper sleeper;
    private final RandomGenerator random;

    public OrderBook(Table table, Blobs blobs, Clock clock, Sleeper sleeper, RandomGenerator random) {
        this.table = table;
        this.blobs = blobs;
        this.clock = clock;
        this.sleeper = sleeper;
        this.random = random;
    }

    /** Reads all that a commit needs, in one round trip. */
    public OpenOrder open(Shop shop, String orderId, Collection<String> eventKeys) {
        Layout layout = shop.rows();
        Cell<OrderRecord> order = layout.orders().cell(orderId);
        Function<String, Key> event = key -> layout.events(orderId).cell(key).key();
        Map<Key, Row> rows = table.get(Stream.concat(
                        Stream.of(order.key(), layout.counters().key()),
                        eventKeys.stream().map(event))
                .toList());
        Read<OrderRecord> row = order.in(rows);
        return new OpenOrder(
                shop,
                row.value().orElseGet(() -> OrderRecord.unseen(orderId, clock.instant())),
                row,
                layout.counters().in(rows),
                eventKeys.stream()
                        .filter(key -> rows.containsKey(event.apply(key)))
                        .collect(toSet()));
    }

    /**
     * Commits what {@code decide} makes of the order, deciding afresh after each lost race.
     *
     * @param decide returns nothing if the order needs no change
     */
    public Commit.Written amend(Shop shop, String orderId, Function<OpenOrder, Optional<Posting>> decide) {
        for (int race = 0; race < MOST_RACES; race++) {
            OpenOrder open = open(shop, orderId, List.of());
            Commit commit = decide.apply(open)
                    .map(posting -> commit(open, posting))
                    .orElse(new Commit.Written(open.order(), List.of(), open.counters()));
            if (commit instanceof Commit.Written written) {
                return written;
            }
            if (commit instanceof Commit.TooLarge) {
                throw new InvalidInput("The order", "is too large to take this change");
            }
            sleeper.sleep(AFTER_CLASH.after(race + 1, random));
        }
        throw new IllegalStateException("Order " + orderId + " was changed by others " + MOST_RACES + " times running");
    }

    /** What does not fit one transaction goes in instalments, each of which leaves the order due to be finished. */
    public Commit commit(OpenOrder opened, Posting posting) {
        var feed = new Feed(table, blobs, opened.shop().rows());
        var written = new ArrayList<FeedEntry>();
        OpenOrder open = opened;
        Posting rest = posting;
        int clashes = 0;
        while (clashes < MOST_CLASHES) {
            var instalment = new Instalment(open, rest, feed, clock.instant());
            if (written.isEmpty() && !allFit(instalment, feed)) {
                return new Commit.TooLarge();
            }
            Transacted result = table.transact(instalment.writes());
            if (result instanceof Transacted.Done) {
                written.addAll(instalment.entries());
                open = instalment.orderAfter();
                if (instalment.isLast()) {
                    return new Commit.Written(open.order(), written, open.counters());
                }
                rest = instalment.rest();
                clashes = 0;
                continue;
            }
            Optional<Commit> lost =
                    result instanceof Transacted.Refused refused ? lost(refused, open, rest) : Optional.empty();
            if (lost.isPresent()) {
                return lost.get();
            }
            // Another order took the numbers. This one has not changed, so it is renumbered with no new fetch.
            if (++clashes > RETRIES_AT_ONCE) {
                sleeper.sleep(AFTER_CLASH.after(clashes - RETRIES_AT_ONCE, random));
            }
            open = renumbered(open, result);
        }
        throw new IllegalStateException(
                "The counters of " + open.shop().domain() + " were taken " + MOST_CLASHES + " times running");
    }

    /** Tries the later instalments too, so that an order is never booked half way and then found too large. */
    private boolean allFit(Instalment first, Feed feed) {
        Instalment next = first;
        while (next.fits() && !next.isLast()) {
            next = new Instalment(next.orderAfter(), next.rest(), feed, clock.instant());
        }
        return next.fits();
    }

    private OpenOrder renumbered(OpenOrder open, Transacted result) {
        Read<Counters> counters = open.counters().cell().read(table);
        if (result instanceof Transacted.Refused refused
                && counters.version() == open.counters().version()) {
            throw new IllegalStateException(
                    "Rows exist beyond the shop's counters, and will not be overwritten: " + refused.failed());
        }
        return open.with(counters);
    }

    private static Optional<Commit> lost(Transacted.Refused refused, OpenOrder open, Posting posting) {
        Set<Key> failed = refused.failed();
        Shelf<EventRecord> events = open.shop().rows().events(open.order().id());
        if (posting.events().stream()
                .anyMatch(event -> failed.contains(events.cell(event.key()).key()))) {
            return Optional.of(new Commit.AlreadySeen());
        }
        return failed.contains(open.row().cell().key()) ? Optional.of(new Commit.OrderMoved()) : Optional.empty();
    }
}
