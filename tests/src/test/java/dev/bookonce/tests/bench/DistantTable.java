package dev.bookonce.tests.bench;

import dev.bookonce.contract.api.Page;
import dev.bookonce.support.Sleeper;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** A table 10 ms away: a call takes effect half way through, as one over a network does. */
final class DistantTable implements Table {
    private static final Duration ONE_WAY = Duration.ofMillis(5);

    private final Table table;
    private final AtomicInteger transactions = new AtomicInteger();

    private final Sleeper sleeper;

    DistantTable(Table table, Sleeper sleeper) {
        this.table = table;
        this.sleeper = sleeper;
    }

    int transactions() {
        return transactions.get();
    }

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return thereAndBack(() -> table.get(keys));
    }

    @Override
    public Page<Row> query(Range range) {
        return thereAndBack(() -> table.query(range));
    }

    @Override
    public Transacted transact(List<Write> writes) {
        transactions.incrementAndGet();
        return thereAndBack(() -> table.transact(writes));
    }

    private <T> T thereAndBack(Supplier<T> call) {
        sleeper.sleep(ONE_WAY);
        T result = call.get();
        sleeper.sleep(ONE_WAY);
        return result;
    }
}
