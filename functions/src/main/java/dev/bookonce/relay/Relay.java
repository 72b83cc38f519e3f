package dev.bookonce.relay;
import dev.bookonce.relay.bus.BusReceiver;

import dev.bookonce.platform.Retry;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.feed.Feed;
import dev.bookonce.store.Layout;
import dev.bookonce.shops.Shops;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.table.Read;
import dev.bookonce.table.RetryingTable;
import dev.bookonce.table.Table;
import dev.bookonce.lambda.Ports;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Brings one destination up to the head of the feed, or as far as it will go. */
public final class Relay {
    /** After this the destination waits for its next wake-up, and others get the worker. */
    private static final Duration TURN = Duration.ofSeconds(50);

    private static final int PAGE = 50;

    private final Ports ports;
    private final Shops shops;

    /** A receiver's answer that went unsaved would leave its entry in doubt, or have it sent again. */
    private final Table table;

    public Relay(Ports ports) {
        this.ports = ports;
        shops = ports.newShops();
        table = new RetryingTable(ports.table(), new Retry(ports.sleeper(), ports.random()));
    }

    public void deliver(WakeUp wakeUp) {
        var rows = new Layout(wakeUp.shop());
        Read<DestinationState> read = rows.destination(wakeUp.destination()).read(table);
        DestinationState state = read.value().orElse(DestinationState.START);
        var feed = new Feed(table, ports.blobs(), rows);
        List<FeedEntry> entries = state.isReady(ports.now()) ? feed.after(state.position(), PAGE) : List.of();
        Optional<Courier> courier = entries.isEmpty() ? Optional.empty() : courier(wakeUp, rows, feed);
        if (courier.isEmpty()) {
            return;
        }
        Instant deadline = ports.now().plus(TURN);
        var cursor = new Cursor(read, table, ports, wakeUp);
        cursor.takeLease();
        while (!entries.isEmpty() && cursor.canGoOn() && ports.now().isBefore(deadline)) {
            courier.get().carry(entries, cursor);
            long position = cursor.state().position();
            entries = entries.stream().filter(entry -> entry.seq() > position).toList();
            if (entries.isEmpty()) {
                entries = feed.after(position, PAGE);
            }
        }
        cursor.release();
    }

    private Optional<Courier> courier(WakeUp wakeUp, Layout rows, Feed feed) {
        if (wakeUp.destination().equals(Destination.BUS)) {
            return Optional.of(new BusReceiver(ports.bus()));
        }
        // Not a remembered copy: a person who mends a destination resumes it at once.
        return shops.current(wakeUp.shop())
                .flatMap(shop -> shop.settings().destination(wakeUp.destination()))
                .map(destination -> new HttpCourier(
                        destination, new PushLog(destination.name(), rows, table, feed, ports.clock()), ports));
    }
}
