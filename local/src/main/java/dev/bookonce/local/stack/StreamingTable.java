package dev.bookonce.local.stack;
import dev.bookonce.feed.FeedHead;

import dev.bookonce.table.Key;
import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Notes the writes that the template's stream filter lets through to the relay. */
final class StreamingTable implements Table {
    private final Table table;
    private final BlockingQueue<Key> stream = new LinkedBlockingQueue<>();

    StreamingTable(Table table) {
        this.table = table;
    }

    List<Key> drain() {
        var keys = new ArrayList<Key>();
        stream.drainTo(keys);
        return keys;
    }

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return table.get(keys);
    }

    @Override
    public Page<Row> query(Range range) {
        return table.query(range);
    }

    @Override
    public Transacted transact(List<Write> writes) {
        Transacted result = table.transact(writes);
        if (result instanceof Transacted.Done) {
            writes.stream()
                    .map(Write::key)
                    .filter(key -> key.sort().equals(FeedHead.SORT_KEY))
                    .forEach(stream::add);
        }
        return result;
    }
}
