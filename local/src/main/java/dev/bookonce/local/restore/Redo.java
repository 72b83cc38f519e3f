package dev.bookonce.local.restore;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.PeriodChange;
import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.Feed;
import dev.bookonce.lambda.Features;
import dev.bookonce.privacy.ErasureRecord;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What was done in a shop's books and must outlast a restore. The copy wipes it from the table, so until it has been done
 * again it is kept in the bucket, where a run that follows an interrupted one finds it.
 *
 * @param erasures by order id
 * @param periods every closing and reopening, oldest first, of which a backup has the first few
 * @param doubts what could not be read
 */
record Redo(Map<String, ErasureRecord.Order> erasures, List<PeriodStep> periods, List<String> doubts) {

    record PeriodStep(EntryType type, PeriodChange change) {}

    /** Reads the stack's table, and merges in what an interrupted run had found there. */
    static Redo of(Features stack, String shop, ErasureRecord erased) {
        Optional<List<PeriodStep>> periods = Damage.unless(() -> periodsOf(stack, shop));
        var doubts = new ArrayList<String>();
        if (periods.isEmpty()) {
            doubts.add(
                    "Its closings cannot be read. Before booking resumes, close again what was closed since the backup.");
        }
        if (erased.unreadable() > 0) {
            doubts.add(
                    Words.count(erased.unreadable(), "row")
                            + " of its orders and privacy requests cannot be read. If an order was erased since the backup and is not now, erase it again.");
        }
        var now = new Redo(byId(erased.orders().stream()), periods.orElse(List.of()), doubts);
        return stack.ports()
                .blobs()
                .get(key(shop))
                .map(saved ->
                        Json.MAPPER.readValue(Gzip.unpack(saved), Redo.class).with(now))
                .orElse(now);
    }

    static List<PeriodStep> periodsOf(Features books, String shop) {
        return books.periodLog(shop).changes().stream()
                .map(entry -> new PeriodStep(entry.type(), entry.dataAs(PeriodChange.class)))
                .toList();
    }

    void save(Blobs bucket, String shop) {
        bucket.put(key(shop), Gzip.pack(Json.MAPPER.writeValueAsBytes(this)));
    }

    static void forget(Blobs bucket, String shop) {
        bucket.delete(key(shop));
    }

    /** An erasure that was under way may not have reached the entry yet. */
    FeedEntry erased(FeedEntry entry) {
        return Optional.ofNullable(entry.orderId())
                .map(erasures::get)
                .map(order -> Feed.erased(entry, order.extent()))
                .orElse(entry);
    }

    /** A half-copied table has lost closings, so the saved ones stay. If the table has different closings, it was used since, and they win. */
    private Redo with(Redo later) {
        return new Redo(
                byId(Stream.concat(later.erasures.values().stream(), erasures.values().stream())),
                periods.containsAll(later.periods) ? periods : later.periods,
                Stream.concat(doubts.stream(), later.doubts.stream()).distinct().toList());
    }

    private static Map<String, ErasureRecord.Order> byId(Stream<ErasureRecord.Order> orders) {
        return orders.collect(toMap(
                ErasureRecord.Order::id,
                order -> order,
                (one, other) -> one.extent().compareTo(other.extent()) > 0 ? one : other,
                TreeMap::new));
    }

    private static String key(String shop) {
        return "restoring/" + shop;
    }
}
