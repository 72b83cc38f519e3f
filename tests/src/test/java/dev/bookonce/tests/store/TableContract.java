package dev.bookonce.tests.store;

import static dev.bookonce.table.Range.Direction.ASCENDING;
import static dev.bookonce.table.Range.Direction.DESCENDING;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.bookonce.contract.api.Page;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Range;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link Table} must do. A back end extends this and says how to make an empty one. */
public abstract class TableContract {
    private static final Condition ANYWAY = new Condition.None();
    private static final Condition ABSENT = new Condition.Absent();
    private static final int THREADS = 8;
    private static final int MOST_ATTEMPTS = 200;

    private Table table;

    protected abstract Table newTable();

    @BeforeEach
    void startEmpty() {
        table = newTable();
    }

    @Test
    void aRowComesBackAsItWasWritten() {
        var small = new Row(key("größe 🧾"), 7, 2, "{\"a\":\"Åsa 🧾\"}", Instant.parse("2099-01-01T00:00:00Z"));
        var compressed = new Row(key("long"), Long.MAX_VALUE, 1, "\"" + "é🧾".repeat(200_000) + "\"", null);

        table.write(new Write.Put(small, ANYWAY), new Write.Put(compressed, ANYWAY));

        assertThat(table.get(List.of(small.key(), compressed.key(), key("missing")))
                        .values())
                .containsExactlyInAnyOrder(small, compressed);
    }

    @Test
    void getTakesNoKeysRepeatedKeysAndMoreThanOneRequestHolds() {
        table.write(put("0", 1, ANYWAY), put("149", 1, ANYWAY));
        List<Key> keys = IntStream.range(0, 300).mapToObj(i -> key("" + i / 2)).toList();

        assertThat(table.get(List.of())).isEmpty();
        assertThat(table.get(keys)).containsOnlyKeys(key("0"), key("149"));
    }

    @Test
    void aKeyThatNoRowCouldHaveIsSimplyNotThere() {
        assertThat(table.get(List.of(key(""), key("é".repeat(513)), new Key("p".repeat(2049), "a"))))
                .isEmpty();
    }

    @Test
    void aWriteAloneHonoursItsCondition() {
        assertThat(table.transact(List.of(put("a", 2, at(1)))))
                .isEqualTo(new Transacted.Refused(Set.of(key("a")), Map.of()));
        assertThat(table.tryWrite(put("a", 1, ABSENT))).isTrue();
        assertThat(table.transact(List.of(put("a", 9, ABSENT)))).isEqualTo(refusedFor("a"));
        assertThat(table.tryWrite(put("a", 2, at(1)))).isTrue();
        assertThat(table.transact(List.of(new Write.Delete(key("a"), at(1))))).isEqualTo(refusedFor("a"));
        assertThat(version("a")).isEqualTo(2);
        assertThat(table.tryWrite(new Write.Delete(key("a"), at(2)))).isTrue();
        assertThat(table.tryWrite(new Write.Delete(key("a"), ANYWAY))).isTrue();
        assertThat(sortKeys("", ASCENDING)).isEmpty();
    }

    @Test
    void aRefusedTransactionWritesNothingAndBringsEveryRowThatFailed() {
        table.write(put("event", 1, ANYWAY), put("order", 3, ANYWAY), put("old", 1, ANYWAY), put("count", 1, ANYWAY));

        Transacted result = table.transact(List.of(
                put("entry", 1, ABSENT),
                put("event", 1, ABSENT),
                new Write.Delete(key("old"), ANYWAY),
                put("count", 2, at(1)),
                put("order", 3, at(2)),
                put("gone", 2, at(1))));

        assertThat(result).isEqualTo(refusedFor("event", "order", "gone"));
        assertThat(sortKeys("", ASCENDING)).containsExactly("count", "event", "old", "order");
        assertThat(version("count")).isEqualTo(1);
    }

    @Test
    void aQueryPagesThroughOnePrefixOfOnePartitionInTheOrderOfUtf8() {
        // In UTF-16, as Java compares them, the last two would change places.
        var wanted = List.of("e#", "e#10", "e#9", "e#Z", "e#a", "e#\uFB01", "e#🧾");
        Stream.concat(wanted.stream(), Stream.of("e", "e$", "d#1")).forEach(sort -> table.write(put(sort, 1, ANYWAY)));
        table.write(new Write.Put(new Row(new Key("shop2", "e#5"), 1, 1, "{}", null), ANYWAY));

        assertThat(sortKeys("e#", ASCENDING)).isEqualTo(wanted);
        assertThat(sortKeys("e#", DESCENDING)).containsExactly("e#🧾", "e#\uFB01", "e#a", "e#Z", "e#9", "e#10", "e#");
        assertThat(sortKeys("e_", ASCENDING)).isEmpty();
    }

    @Test
    void aQueryGoesOnFromARowThatIsNotThere() {
        table.write(put("1", 1, ANYWAY), put("3", 1, ANYWAY));

        assertThat(table.query(new Range("shop", "", "2", ASCENDING, 5)).items())
                .extracting(Row::key)
                .containsExactly(key("3"));
        assertThat(table.query(new Range("shop", "", "2", DESCENDING, 5)).items())
                .extracting(Row::key)
                .containsExactly(key("1"));
    }

    @Test
    void whatDynamoDbWouldRefuseIsAFaultAndWritesNothing() {
        byte[] noise = new byte[Table.LARGEST_ROW + 1024];
        new Random(1).nextBytes(noise);
        var huge = new Row(key("huge"), 1, 1, Base64.getEncoder().encodeToString(noise), null);

        assertThatRuntimeException().isThrownBy(() -> table.transact(puts(Table.MOST_WRITES + 1)));
        assertThatRuntimeException().isThrownBy(() -> table.tryWrite(put("a", 1, ANYWAY), put("a", 2, ANYWAY)));
        assertThatRuntimeException().isThrownBy(() -> table.tryWrite(put("", 1, ANYWAY)));
        assertThatRuntimeException().isThrownBy(() -> table.tryWrite(new Write.Put(huge, ANYWAY)));

        assertThat(sortKeys("", ASCENDING)).isEmpty();
        assertThat(table.transact(puts(Table.MOST_WRITES))).isEqualTo(new Transacted.Done());
    }

    @Test
    void ofManyWhoRecordOneEventAtOnceOneWinsAndOnlyItsEffectsStay() {
        List<Boolean> won = race(thread -> table.tryWrite(put("effect#" + thread, 1, ANYWAY), put("event", 1, ABSENT)));

        assertThat(won).containsOnlyOnce(true);
        assertThat(sortKeys("effect#", ASCENDING)).containsExactly("effect#" + won.indexOf(true));
    }

    @Test
    void manyWhoDrawFromOneCounterGetEveryNumberOnce() {
        table.write(put("counter", 1, ABSENT));

        List<Long> numbers = race(thread -> draw());

        assertThat(numbers).containsExactlyInAnyOrder(1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L);
        assertThat(sortKeys("number#", ASCENDING)).hasSize(THREADS);
    }

    private long draw() {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            long number = version("counter");
            if (table.tryWrite(put("number#" + number, 1, ANYWAY), put("counter", number + 1, at(number)))) {
                return number;
            }
        }
        throw new AssertionError("The counter was never free");
    }

    private static <T> List<T> race(IntFunction<T> runner) {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        var start = new Phaser(THREADS);
        List<CompletableFuture<T>> running = IntStream.range(0, THREADS)
                .mapToObj(thread -> CompletableFuture.supplyAsync(
                        () -> {
                            start.arriveAndAwaitAdvance();
                            return runner.apply(thread);
                        },
                        threads))
                .toList();
        threads.shutdown();
        return running.stream().map(CompletableFuture::join).toList();
    }

    /** Two at a time, so that every list is paged. */
    private List<String> sortKeys(String prefix, Range.Direction direction) {
        var found = new ArrayList<String>();
        String after = null;
        do {
            Page<Row> page = table.query(new Range("shop", prefix, after, direction, 2));
            assertThat(page.items()).hasSizeLessThanOrEqualTo(2);
            page.items().forEach(row -> found.add(row.key().sort()));
            assertThat(found).doesNotHaveDuplicates();
            after = page.next();
        } while (after != null);
        return found;
    }

    private long version(String sort) {
        return table.get(List.of(key(sort))).get(key(sort)).version();
    }

    private static List<Write> puts(int count) {
        return IntStream.range(0, count).mapToObj(i -> put("" + i, 1, ABSENT)).toList();
    }

    private static Write put(String sort, long version, Condition condition) {
        return new Write.Put(new Row(key(sort), version, 1, "{}", null), condition);
    }

    private static Condition at(long version) {
        return new Condition.AtVersion(version);
    }

    private static Key key(String sort) {
        return new Key("shop", sort);
    }

    private Transacted refusedFor(String... sorts) {
        Set<Key> failed = Stream.of(sorts).map(sort -> key(sort)).collect(toSet());
        return new Transacted.Refused(failed, table.get(failed));
    }
}
