package dev.bookonce.accounting;

import static java.util.Objects.requireNonNull;

import dev.bookonce.accounting.AccountingRows.Checkpoint;
import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Folder;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.DailySales;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.Feeds;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.payouts.PayoutRepository;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Read;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Keeps each month's figures, and the balances and open items at its end, so that a report need not read the feed. */
public record MonthCheckpoints(Table table, Blobs blobs, Feeds feeds, String shop) {
    /** A month that is not over is kept once it may have so many entries. Fewer are read quickly, and keeping them would cost more. */
    private static final int WORTH_KEEPING = 1000;

    /** Brings the checkpoints up to date. A checkpoint that the job has no time to finish is saved half done. */
    public ShopAnswer<?> keepUp(JobStep step, PayoutRepository payouts) {
        // These are read before the feed is, so that an erasure which comes in between fails the write.
        Map<Key, Row> rows = rows().rows(table);
        MonthIndex index = feeds.indexSoFar(shop);
        var kept = new KeptMonths(byMonth(rows), index, blobs);
        YearMonth now = YearMonth.from(step.now().atZone(ZoneOffset.UTC));
        for (YearMonth month : index.months().keySet()) {
            Read<Checkpoint> before = cell(month).in(rows);
            if ((kept.isCurrent(month) && before.value().orElseThrow().figures() != null)
                    || (!month.isBefore(now) && before.value().isEmpty() && isSmall(month, index))) {
                continue;
            }
            PeriodTally tally = kept.tallyOf(Days.of(month));
            boolean done = tally.advance(index, payouts, new DailySales(feeds, shop), step::hasTime);
            // If only the figures were lacking, the balances that later months began with stay as they are.
            String balances = done && kept.isCurrent(month)
                    ? before.value().orElseThrow().object()
                    : put(folderOf(month), tally.running().saved());
            var checkpoint = new Checkpoint(
                    balances,
                    index.position(),
                    List.copyOf(tally.running().passes),
                    put(figuresOf(month), tally.figures()));
            kept.checkpoints().put(month, checkpoint);
            if (!replace(before, checkpoint) || !done || !step.hasTime()) {
                step.outlook().hasWorkLeft();
                break;
            }
        }
        return ShopAnswer.DONE;
    }

    /** After these entries' buyer has been erased. A month's figures have the VAT ids that its tax return names. */
    public void forgetTheBuyerOf(List<Long> positions) {
        feeds.of(shop).at(positions).stream()
                .filter(entry -> entry.type().issuesDocument()
                        && entry.document().figures().breakdown().stream()
                                .map(TaxTotal::taxClass)
                                .anyMatch(taxClass -> taxClass != null && taxClass.isDeclaredByBuyer()))
                .map(entry -> YearMonth.from(entry.date()))
                .distinct()
                .forEach(month -> {
                    Checkpoint kept = cell(month).value(table).orElse(Checkpoint.NONE);
                    table.write(cell(month).touch(new Checkpoint(kept.object(), kept.head(), kept.passes(), null)));
                    while (blobs.deleteSomeIn(figuresOf(month))) {
                        // Until none is left.
                    }
                });
    }

    KeptMonths asOf(MonthIndex index) {
        return new KeptMonths(byMonth(rows().rows(table)), index, blobs);
    }

    /** Of the two checkpoints' objects, only those that the row then leads to are left. */
    private boolean replace(Read<Checkpoint> before, Checkpoint after) {
        boolean replaced = before.save(table, after).isPresent();
        List<String> inUse = (replaced ? Optional.of(after) : before.cell().value(table))
                .stream().flatMap(Checkpoint::objects).toList();
        Stream.concat(before.value().stream(), Stream.of(after))
                .flatMap(Checkpoint::objects)
                .filter(object -> !inUse.contains(object))
                .forEach(blobs::delete);
        return replaced;
    }

    /** The object is named by its contents, so a slower job cannot overwrite a newer object. */
    private String put(String folder, Record sums) {
        byte[] json = Json.MAPPER.writeValueAsBytes(sums);
        String object = folder + Digest.ofBytes(json);
        blobs.put(object, Gzip.pack(json));
        return object;
    }

    private String folderOf(YearMonth month) {
        return Folder.CARRIED.of(shop) + month + "/";
    }

    /** They have a folder of their own, so that an erasure also finds what a crash has left there. */
    private String figuresOf(YearMonth month) {
        return folderOf(month) + "figures/";
    }

    private static boolean isSmall(YearMonth month, MonthIndex index) {
        long before = index.months().headMap(month).values().stream()
                .max(Comparator.naturalOrder())
                .orElse(0L);
        return requireNonNull(index.months().get(month)) - before < WORTH_KEEPING;
    }

    private NavigableMap<YearMonth, Checkpoint> byMonth(Map<Key, Row> rows) {
        var byMonth = new TreeMap<YearMonth, Checkpoint>();
        rows.keySet().stream()
                .map(key -> YearMonth.parse(key.sort()))
                .forEach(
                        month -> byMonth.put(month, cell(month).in(rows).value().orElseThrow()));
        return byMonth;
    }

    private Cell<Checkpoint> cell(YearMonth month) {
        return rows().cell(month.toString());
    }

    private CellList<Checkpoint> rows() {
        return AccountingRows.of(shop).checkpoints();
    }
}
