package dev.bookonce.tests.simulator;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The table as one worker reaches it, with all that DynamoDB and its client may do to a call. */
final class WorkerTable implements Table {
    private static final Duration TEAR = Duration.ofMillis(150);

    private final Table table;
    private final Worker worker;
    private final MixedCancellations cancellations;

    WorkerTable(Table table, Worker worker) {
        this.table = table;
        this.worker = worker;
        cancellations = new MixedCancellations(worker);
    }

    @Override
    public Map<Key, Row> get(Collection<Key> keys) {
        return worker.read(
                () -> "get " + named(keys.stream()),
                () -> cancellations.asRead(
                        keys, keys.size() > 1 && worker.suffers(Fault.TORN_READ) ? oneByOne(keys) : table.get(keys)));
    }

    @Override
    public Page<Row> query(Range range) {
        return worker.read(
                () -> "query " + named(Stream.of(new Key(range.partition(), requireNonNullElse(range.after(), "")))),
                () -> range.partition().endsWith("#feed") && worker.suffers(Fault.TORN_READ)
                        ? besideACommit(range)
                        : table.query(range));
    }

    @Override
    public Transacted transact(List<Write> writes) {
        return worker.write(() -> "write " + named(writes.stream().map(Write::key)), () -> {
            if (worker.suffers(Fault.WRITE_CONTENDED)) {
                return new Transacted.Contended();
            }
            // A lone write has no request token, so the SDK's retry after a lost reply meets its own work.
            if (writes.size() == 1 && worker.suffers(Fault.WRITE_REPEATED)) {
                table.transact(writes);
            }
            Transacted result = table.transact(writes);
            if (SharedCommits.isOne(writes)) {
                worker.saw(SharedCommits.of(result));
            }
            if (result instanceof Transacted.Refused refused) {
                worker.note(() -> "refused for " + named(refused.failed().stream()));
                return cancellations.asReported(writes, refused);
            }
            return result;
        });
    }

    private Map<Key, Row> oneByOne(Collection<Key> keys) {
        var rows = new HashMap<Key, Row>();
        for (Key key : worker.shuffled(keys)) {
            rows.putAll(table.get(List.of(key)));
            worker.pause(TEAR.dividedBy(keys.size()));
        }
        return rows;
    }

    /** Of the rows that land while the query runs, it misses the first. */
    private Page<Row> besideACommit(Range range) {
        int before = table.query(range).items().size();
        worker.pause(TEAR);
        Page<Row> after = table.query(range);
        var rows = new ArrayList<>(after.items());
        if (rows.size() > before + 1) {
            rows.remove(before);
        }
        return new Page<>(rows, after.next());
    }

    private static String named(Stream<Key> keys) {
        return keys.map(key -> key.partition() + "/" + key.sort())
                .map(name -> name.replace(".myshopify.com", "")
                        .replaceAll("(\\p{XDigit}{6})\\p{XDigit}{22,}", "$1")
                        .replaceAll("(?<=[/#])0{6,}(?=\\d)", ""))
                .sorted()
                .collect(joining(", "));
    }
}
