package dev.bookonce.feed;

import dev.bookonce.blob.Blobs;
import dev.bookonce.blob.Folder;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** One shop's entries, in order. */
public final class Feed {
    /** Leaves room in the row for a buyer and details of any length. */
    private static final int LARGEST_INLINE = 300 * 1024;

    /** Keeps a page within Lambda's 6 MB reply limit, even after JSON escaping. */
    static final int PAGE_BYTES = 3 * 1024 * 1024;

    /** No document number is longer. */
    private static final int LONGEST_NUMBER = 40;

    private static final int RECENT = 100;
    private static final String AFTER_THE_DIGITS = ":";

    private final Table table;
    private final Blobs blobs;
    final FeedRows rows;
    private final @Nullable String tenant;

    Feed(Table table, Blobs blobs, FeedRows rows, @Nullable String tenant) {
        this.tenant = tenant;
        this.table = table;
        this.blobs = blobs;
        this.rows = rows;
    }

    String shop() {
        return rows.partitions().shop();
    }

    public FeedHead head() {
        return new FeedHead(rows.counters().read(table));
    }

    /** With {@link #headIn}, for reading the head in the same round trip as other rows. */
    public Key headKey() {
        return rows.counters().key();
    }

    public FeedHead headIn(Map<Key, Row> read) {
        return new FeedHead(rows.counters().in(read));
    }

    /** Whether the feed has reached {@code seq}. A new entry can be visible a moment before the counters are. */
    boolean reaches(long seq) {
        return seq <= head().seq() || rows.entry(seq).value(table).isPresent();
    }

    /** The entries after {@code seq}, up to the first gap, since a query can see part of a transaction. */
    public List<FeedEntry> after(long seq, int limit) {
        var entries = new ArrayList<FeedEntry>();
        for (FeedEntry entry : storedAfter(seq, limit)) {
            if (entry.seq() != seq + entries.size() + 1) {
                break;
            }
            entries.add(entry);
        }
        return entries;
    }

    /** Whatever is stored after {@code seq}, gaps and all. */
    public List<FeedEntry> storedAfter(long seq, int limit) {
        var entries = new ArrayList<FeedEntry>();
        var bytes = new AtomicLong();
        rows.entries().readPage(table, CellList.id(seq), limit, (row, stored) -> {
            FeedEntry entry = published(row);
            int size = row.lines() == null ? stored : Json.MAPPER.writeValueAsBytes(entry).length;
            return (bytes.addAndGet(size) <= PAGE_BYTES || entries.isEmpty()) && entries.add(entry);
        });
        return entries;
    }

    /** The entries at these positions, in the order given. Missing entries are left out. */
    public List<FeedEntry> at(Collection<Long> seqs) {
        List<String> ids = seqs.stream().map(CellList::id).toList();
        return rows.entries().get(table, ids).values().stream()
                .map(this::published)
                .toList();
    }

    /** A document as it was issued, less what has been erased. */
    public Document document(String number) {
        long seq = rows.document(number).value(table).orElseThrow().seq();
        return at(List.of(seq)).get(0).document();
    }

    public Optional<String> orderOfDocument(String number) {
        return pointerTo(number).flatMap(cell -> cell.value(table)).map(DocumentPointer::orderId);
    }

    /** The row that {@link #orderOfDocument} reads. */
    public Optional<Key> keyOfDocument(String number) {
        return pointerTo(number).map(Cell::key);
    }

    private Optional<Cell<DocumentPointer>> pointerTo(String number) {
        return number.length() > LONGEST_NUMBER ? Optional.empty() : Optional.of(rows.document(number));
    }

    /** The feed positions of the documents with these numbers, which must be in capitals. Unknown numbers are left out. */
    Stream<Long> positionsOf(List<String> numbers) {
        return rows.documentsUnder("").get(table, numbers).values().stream().map(DocumentPointer::seq);
    }

    /** The shop's currency according to the latest entries; empty if none of them names it. */
    public Optional<String> shopCurrency() {
        return after(Math.max(0, head().seq() - RECENT), RECENT).stream()
                .flatMap(entry -> entry.data().path("shopCurrency").stringValueOpt().stream())
                .reduce((earlier, later) -> later);
    }

    /** The document that has the highest number under the prefix. */
    public Optional<Document.Heading> lastIssuedUnder(String prefix) {

        Page<DocumentPointer> last = rows.documentsUnder(prefix).pageBackwards(table, AFTER_THE_DIGITS, 1);
        return at(last.map(DocumentPointer::seq).items()).stream()
                .map(entry -> entry.document().heading())
                .filter(heading -> heading.number().substring(prefix.length()).matches("\\d+"))
                .findFirst();
    }

    /** The place of {@link #lastIssuedUnder} in its series. It reads no entry, and so needs no right to personal data. */
    public Optional<Long> lastPlaceUnder(String prefix) {
        return rows.documentsUnder(prefix)
                .idBelow(table, AFTER_THE_DIGITS)
                .filter(rest -> rest.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** Blanks the personal data of these entries. No other change is ever made to an entry. */
    public void erase(List<Long> seqs, Erasure erasure) {
        for (long seq : seqs) {
            Cell<FeedRow> cell = rows.entry(seq);
            cell.value(table)
                    .filter(row -> row.entry().type() != EntryType.STOCK)
                    .ifPresent(row -> table.write(cell.set(row(erased(whole(row), erasure)))));
        }
    }

    Write.Put append(FeedEntry entry) {
        return rows.entry(entry.seq()).create(row(entry));
    }

    /** The entry as that erasure leaves it. */
    public static FeedEntry erased(FeedEntry entry, Erasure erasure) {
        ObjectNode data = entry.data().deepCopy();
        if (data.hasNonNull("customerId")) {
            data.put(
                    "customerId",
                    erasure.leavesCustomerId(data.path("customerId").asString()));
        }
        if (!entry.type().carriesDocument()) {
            return entry.withData(data);
        }
        Document document = entry.document();
        // In format 1 the place of supply is derived from the addresses, so it is stored before they are erased.
        document.placeOfSupply()
                .filter(place -> entry.type().issuesDocument())
                .ifPresent(place -> data.set("supply", Json.object(place)));
        return entry.withData(data)
                .withPersonalDataOf(
                        document.with(erasure.leaves(document.buyer()), erasure.leaves(document.details())));
    }

    private FeedRow row(FeedEntry entry) {
        byte[] lines = Json.MAPPER.writeValueAsBytes(entry.data().path("lines"));
        byte[] packed = lines.length > LARGEST_INLINE ? Gzip.pack(lines) : lines;
        if (packed.length <= LARGEST_INLINE) {
            return new FeedRow(entry, null);
        }
        // The object is named by its contents, so a writer that loses a race cannot overwrite the winner's lines.
        String key = Folder.LINES.of(shop()) + Digest.ofBytes(lines);
        blobs.put(key, packed);
        return new FeedRow(entry.withData(entry.data().deepCopy().putNull("lines")), key);
    }

    private FeedEntry published(FeedRow row) {
        return whole(row).withTenant(tenant);
    }

    private FeedEntry whole(FeedRow row) {
        String key = row.lines();
        if (key == null) {
            return row.entry();
        }
        byte[] lines = Gzip.unpack(
                blobs.get(key).orElseThrow(() -> new IllegalStateException(key + " is missing from the bucket")));
        return row.entry().withData(row.entry().data().deepCopy().set("lines", Json.MAPPER.readTree(lines)));
    }
}
