package dev.bookonce.relay;

import dev.bookonce.queue.WakeUp;
import dev.bookonce.store.Layout;
import dev.bookonce.feed.Counters;
import dev.bookonce.shops.Registration;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.lambda.Ports;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sends a wake-up to each destination that is behind the feed. It reads no secret. */
public final class Waker {
    private static final int SHOPS_AT_ONCE = 30;

    private final Ports ports;

    public Waker(Ports ports) {
        this.ports = ports;
    }

    /** For shops whose feed has just grown. A destination that is at work gets one too, or it might miss the new entries. */
    public void wake(List<String> domains) {
        send(
                List.copyOf(Layout.SHOPS.get(ports.table(), domains).values()),
                state -> state.leased(null).isReady(ports.now()));
    }

    /** For retries that have come due, and for any wake-up that was lost. */
    public void wakeAllBehind() {
        List<Registration> shops = Layout.SHOPS.stream(ports.table()).toList();
        for (int from = 0; from < shops.size(); from += SHOPS_AT_ONCE) {
            send(
                    shops.subList(from, Math.min(from + SHOPS_AT_ONCE, shops.size())),
                    state -> state.isReady(ports.now()));
        }
    }

    private void send(List<Registration> shops, Predicate<DestinationState> ready) {
        List<WakeUp> all = shops.stream()
                .filter(shop -> !shop.removed())
                .flatMap(shop -> shop.allDestinations().stream().map(name -> new WakeUp(shop.domain(), name)))
                .toList();
        Map<Key, Row> rows = ports.table()
                .get(all.stream()
                        .flatMap(
                                one -> Stream.of(counters(one).key(), state(one).key()))
                        .distinct()
                        .toList());
        ports.wakeUps()
                .send(all.stream()
                        .filter(one -> {
                            DestinationState state = state(one).in(rows).value().orElse(DestinationState.START);
                            return state.position()
                                            < counters(one)
                                                    .in(rows)
                                                    .value()
                                                    .orElse(Counters.ZERO)
                                                    .seq()
                                    && ready.test(state);
                        })
                        .map(one -> one.envelope(ports.now()))
                        .toList());
    }

    private static Cell<Counters> counters(WakeUp wakeUp) {
        return new Layout(wakeUp.shop()).counters();
    }

    private static Cell<DestinationState> state(WakeUp wakeUp) {
        return new Layout(wakeUp.shop()).destination(wakeUp.destination());
    }
}
