package dev.bookonce.relay;

import dev.bookonce.contract.api.DestinationView;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.Feeds;
import dev.bookonce.platform.Refusal;
import dev.bookonce.platform.Retry;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.queue.Queue;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.table.Read;
import dev.bookonce.table.RetryingTable;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/** The three ways in which a person can move a destination. */
public record DestinationMoves(Feeds feeds, Queue wakeUps, Telemetry telemetry) {

    /** Sends the next entry now. If that one was in doubt, the person has found that it did not arrive. */
    public DestinationView resume(ListedShop shop, String name) {
        return move(shop, name, state -> state.resumed(now()));
    }

    /** The entry is named, so that a repeat does not skip a second one. */
    public DestinationView skip(ListedShop shop, String name, long seq, String by) {
        FeedEntry entry = feeds.of(shop.domain()).at(List.of(seq)).stream()
                .findFirst()
                .orElseThrow(() -> new InvalidInput("seq", "is past the end of the feed"));
        var push = new PushRow(name, seq, now(), PushView.State.SKIPPED, null, "Skipped by " + by, null);
        return move(
                shop,
                name,
                state -> {
                    if (seq > state.position() + 1) {
                        throw Refusal.conflict(
                                "Only the next entry can be skipped, which is " + (state.position() + 1) + ".");
                    }
                    return seq <= state.position()
                            ? state
                            : state.at(seq).after(new DestinationState.LastPush(seq, entry.orderId()));
                },
                RelayRows.push(shop.domain(), entry.orderId(), seq, name)
                        .set(push)
                        .expiring(push.expires()));
    }

    /** Everything after that entry is sent again, also to a receiver that would book it twice. */
    public DestinationView rewind(ListedShop shop, String name, long to) {
        return move(shop, name, state -> {
            if (to > state.position()) {
                throw new InvalidInput("to", "is ahead of the destination, which is at " + state.position());
            }
            return state.at(to);
        });
    }

    private DestinationView move(
            ListedShop shop, String name, UnaryOperator<DestinationState> change, Write... alongside) {
        if (!shop.destinations().contains(name)) {
            throw Refusal.notFound("destination " + name);
        }
        var destination = new WakeUp(shop.domain(), name);
        long head = feeds.of(shop.domain()).head().seq();
        var table = new RetryingTable(feeds.table(), new Retry(feeds.sleeper(), feeds.random()));
        Read<DestinationState> read = RelayRows.state(destination).read(table);
        DestinationState before = read.value().orElse(DestinationState.START);
        DestinationState after = change.apply(before);
        if (!after.equals(before)
                && (before.isLeased(now())
                        || read.saveOwn(table, after, alongside).isEmpty())) {
            throw Refusal.conflict("The relay is sending to " + name + " just now. Try again in a moment.");
        }
        DestinationView view = new Destinations(feeds.on(table)).view(destination, head);
        wake(destination);
        // This may be saved under the request's key, out of erasure's reach.
        return view.withoutReply();
    }

    /** The schedule wakes it too. A 500 would ask for the move again, and a second rewind sends everything once more. */
    private void wake(WakeUp destination) {
        try {
            wakeUps.send(destination.envelope(now()));
        } catch (RuntimeException e) {
            telemetry
                    .event("api.wake_up_failed")
                    .with("shop", destination.shop())
                    .with("destination", destination.destination())
                    .error(e)
                    .log();
        }
    }

    private Instant now() {
        return feeds.clock().instant();
    }
}
