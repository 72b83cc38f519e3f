package dev.bookonce.table;

import dev.bookonce.contract.api.Page;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A table that retries through contention and faults, for recording what cannot be undone. It never answers
 * {@link Transacted.Contended}. If the reply to a conditional write is lost, the retry is refused, since the write was made.
 */
public record RetryingTable(Table table, Waiter waiter) implements Table {
    private static final int MOST_TRIES = 7;
    private static final Backoff BACKOFF = new Backoff(Duration.ofMillis(100), Duration.ofMillis(1750));

    /** Repeats any call that is safe to repeat, with at most five seconds of pauses. */
    public <T> T insist(Supplier<T> call) {
        return waiter.retryOn(any -> true, MOST_TRIES, BACKOFF, call);
    }

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return insist(() -> table.get(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        return insist(() -> table.query(range));
    }

    @Override
    public Transacted transact(List<Write> writes) {
        return insist(() -> {
            Transacted result = table.transact(writes);
            if (result instanceof Transacted.Contended) {
                throw new IllegalStateException(
                        "The table stayed too busy to write " + writes.get(0).key());
            }
            return result;
        });
    }
}
