package dev.bookonce.relay;

import dev.bookonce.feed.Feeds;
import dev.bookonce.queue.Queue;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.shops.ListedShop;
import dev.bookonce.shops.Shops;
import dev.bookonce.support.Lists;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sends a wake-up to each destination that is behind the feed. It reads no secret. A removed shop still has the bus. */
public record Waker(Table table, Shops shops, Feeds feeds, Queue wakeUps, Clock clock) {
    private static final int SHOPS_AT_ONCE = 30;

    /** For shops whose feed has just grown. A destination that is at work is woken too, or it might miss the new entries. */
    public void wake(List<String> domains) {
        send(shops.listed(domains), state -> state.withLeasedUntil(null).isReady(clock.instant()));
    }

    /** For retries that have come due, and for any wake-up that was lost. */
    public void wakeAllBehind() {
        Lists.chunks(shops.all().toList(), SHOPS_AT_ONCE)
                .forEach(some -> send(some, state -> state.isReady(clock.instant())));
    }

    private void send(List<ListedShop> listed, Predicate<DestinationState> ready) {
        List<WakeUp> all = listed.stream()
                .flatMap(shop -> shop.destinations().stream().map(name -> new WakeUp(shop.domain(), name)))
                .toList();
        Map<Key, Row> rows = table.get(all.stream()
                .flatMap(one -> Stream.of(
                        feeds.of(one.shop()).headKey(), RelayRows.state(one).key()))
                .distinct()
                .toList());
        wakeUps.send(all.stream()
                .filter(one -> {
                    DestinationState state =
                            RelayRows.state(one).in(rows).value().orElse(DestinationState.START);
                    return state.position() < feeds.of(one.shop()).headIn(rows).seq() && ready.test(state);
                })
                .map(one -> one.envelope(clock.instant()))
                .toList());
    }
}
