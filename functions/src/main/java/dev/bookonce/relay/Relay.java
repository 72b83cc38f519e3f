package dev.bookonce.relay;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.Feeds;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.support.Waiter;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Brings one destination up to the head of the feed, or as far as it will go.
 *
 * @param table should wait out faults, since a receiver's answer that is not saved leaves its entry in doubt
 * @param receivers gives nothing for a destination that has left the settings
 */
public record Relay(
        Table table,
        Feeds feeds,
        PushLog pushes,
        Function<WakeUp, Optional<Receiver>> receivers,
        Telemetry telemetry,
        Clock clock,
        Waiter waiter) {
    /** After this the destination waits for its next wake-up, and others get the worker. */
    private static final Duration TURN = Duration.ofSeconds(50);

    private static final int PAGE = 50;

    public void deliver(WakeUp wakeUp) {
        Read<DestinationState> read = RelayRows.state(wakeUp).read(table);
        DestinationState state = read.value().orElse(DestinationState.START);
        Feed feed = feeds.of(wakeUp.shop());

        List<FeedEntry> entries = state.isReady(clock.instant()) ? feed.after(state.position(), PAGE) : List.of();
        Optional<Receiver> receiver = entries.isEmpty() ? Optional.empty() : receivers.apply(wakeUp);
        if (receiver.isEmpty()) {
            return;
        }
        Instant deadline = clock.instant().plus(TURN);
        var lease = new DestinationLease(read, table, clock, waiter, telemetry, wakeUp);
        if (receiver.get() instanceof ErpReceiver erp) {
            erp.whileSlowedDown(lease::keep);
        }
        var attempt = new PushAttempt(receiver.get(), lease, pushes, feed, clock);
        lease.take();
        while (!entries.isEmpty() && lease.canGoOn() && clock.instant().isBefore(deadline)) {
            attempt.make(entries);
            long position = lease.state().position();
            entries = entries.stream().filter(entry -> entry.seq() > position).toList();
            if (entries.isEmpty()) {
                entries = feed.after(position, PAGE);
            }
        }
        lease.release();
    }
}
