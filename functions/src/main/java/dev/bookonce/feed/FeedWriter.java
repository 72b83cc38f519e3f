package dev.bookonce.feed;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.support.Backoff;
import dev.bookonce.support.Waiter;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.table.Table;
import dev.bookonce.table.Transacted;
import dev.bookonce.table.Write;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The only writer of a feed. The entries, the shop's counters and the rows of the subject (such as an order) go in one
 * transaction, so no crash can fall between booking something and noting that it was booked, and no number is skipped.
 */
public final class FeedWriter {
    private static final int MOST_CLASHES = 50;

    public enum Result {
        WRITTEN,
        /** A condition on one of the subject's own rows failed. Read the subject again, and decide afresh. */
        SUBJECT_CHANGED,
        /** Another subject took the numbers. Put the same drafts in a new batch. */
        RENUMBER
    }

    /** @param changed the subjects' own rows whose condition failed */
    public record Attempt(Result result, Set<Key> changed) {}

    private final Table table;
    private final Feed feed;
    private final Clock clock;
    private final Waiter waiter;
    private FeedHead head;
    private int clashes;

    FeedWriter(Table table, Feed feed, Clock clock, Waiter waiter, FeedHead head) {
        this.table = table;
        this.feed = feed;
        this.clock = clock;
        this.waiter = waiter;
        this.head = head;
    }

    /** Notes the tenant with which a shop is first added. A feed that has entries is left as it is. */
    public static void open(Table table, String shop, @Nullable String tenant) {
        Cell<Counters> counters = new FeedRows(new ShopPartitions(shop)).counters();
        if (tenant != null || counters.value(table).isPresent()) {
            counters.update(
                    table,
                    before -> before.filter(found -> found.seq() > 0).orElse(Counters.ZERO.withOpenedFor(tenant)));
        }
    }

    public FeedBatch newBatch() {
        return new FeedBatch(feed, head.counters(), clock.instant());
    }

    public SharedBatch newSharedBatch() {
        return new SharedBatch(head.counters());
    }

    /** For the next subject of a shared batch. */
    public FeedBatch batchAfter(SharedBatch shared) {
        return new FeedBatch(feed, shared.counters, clock.instant());
    }

    public Result commit(FeedBatch batch, List<Write> subjectsOwn) {
        return commit(batch.writes, batch.counters, subjectsOwn).result();
    }

    /** Writes all its subjects or none. Those that have not changed can be put in a new batch. */
    public Attempt commit(SharedBatch shared) {
        return commit(shared.entryWrites, shared.counters, shared.subjectsOwn.values());
    }

    private Attempt commit(List<Write.Put> entryWrites, Counters counters, Collection<Write> subjectsOwn) {
        var writes = new ArrayList<Write>(entryWrites);
        if (!entryWrites.isEmpty()) {
            writes.add(head.read.replace(counters));
        }
        writes.addAll(subjectsOwn);
        Transacted result = table.transact(writes);
        if (result instanceof Transacted.Done) {
            head = entryWrites.isEmpty() ? head : new FeedHead(head.read.replaced(counters));
            clashes = 0;
            return new Attempt(Result.WRITTEN, Set.of());
        }
        var refusal =
                result instanceof Transacted.Refused refused ? refused : new Transacted.Refused(Set.of(), Map.of());
        Set<Key> changed = subjectsOwn.stream()
                .map(Write::key)
                .filter(refusal.failed()::contains)
                .collect(toSet());
        if (!changed.isEmpty()) {
            return new Attempt(Result.SUBJECT_CHANGED, changed);
        }
        catchUp(refusal);
        return new Attempt(Result.RENUMBER, Set.of());
    }

    /** Commits one entry, and retries if another writer takes its position. Empty if the subject has changed. */
    public Optional<FeedEntry> append(String subject, NewEntry draft, Function<FeedEntry, List<Write>> subjectsOwn) {
        return appendAll(subject, List.of(draft), entries -> subjectsOwn.apply(entries.get(0)))
                .map(entries -> entries.get(0));
    }

    /** Like {@link #append}, for as many entries as fit one batch. */
    public Optional<List<FeedEntry>> appendAll(
            String subject, List<NewEntry> drafts, Function<List<FeedEntry>, List<Write>> subjectsOwn) {
        // The loop is bounded: each retry counts a clash, and commit throws at MOST_CLASHES.
        while (true) {
            FeedBatch batch = newBatch();
            drafts.forEach(draft -> batch.add(subject, draft));
            Result result = commit(batch, subjectsOwn.apply(batch.entries()));
            if (result != Result.RENUMBER) {
                return Optional.of(batch.entries()).filter(written -> result == Result.WRITTEN);
            }
        }
    }

    /** The head after the last commit, so that the shop's next commit can be numbered without a read. */
    public FeedHead head() {
        return head;
    }

    private void catchUp(Transacted.Refused refusal) {
        boolean atOnce = !waiter.backOff(++clashes, Backoff.AFTER_RACE);
        FeedHead before = head;

        // The refusal carries the winner's counters, which saves a read. After a pause they would be stale.
        head = atOnce && refusal.found().containsKey(feed.headKey()) ? feed.headIn(refusal.found()) : feed.head();
        if (!refusal.failed().isEmpty() && head.read.version() == before.read.version()) {
            throw new IllegalStateException(
                    "Rows exist beyond the shop's counters, and will not be overwritten: " + refusal.failed());
        }
        if (clashes == MOST_CLASHES) {
            throw new IllegalStateException(
                    "The counters of " + feed.shop() + " were taken " + MOST_CLASHES + " times running");
        }
    }
}
