package dev.bookonce.statements;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.orders.search.OrderSearch;
import dev.bookonce.support.Digest;
import dev.bookonce.support.Lists;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a reference to the orders and the rows that have it. It only says where to look, so a pointer that a lost race left
 * behind does no harm.
 */
record StatementIndex(Table table, StatementRows rows) {

    static final int ROWS_IN_A_PART = 100;

    /** The parts of a batch are numbered on from its own number times this. */
    static final int PARTS_IN_A_BATCH = 5;

    /** The rows that lack an exchange rate, or the shop's own currency, wait under this key. */
    static final String RATE = "rate";

    /** A text that more orders than this have is no reference, but such as "n/a". */
    private static final int MOST_ORDERS = 20;

    private static final int PARTS_AT_ONCE = 50;

    /**
     * @param orders those that have a payment with this reference, or this name
     * @param parts those that have the row with this id, or the booked rows of this order or transfer
     * @param waiting the parts with a row that is left over for want of this
     * @param positions in the feed, of the first and the last payment of this account and day
     */
    record Pointers(List<String> orders, List<Long> parts, List<Long> waiting, List<Long> positions) {

        static Pointers toOrder(String id) {
            return new Pointers(List.of(id), List.of(), List.of(), List.of());
        }

        static Pointers toPosition(long seq) {
            return new Pointers(List.of(), List.of(), List.of(), List.of(seq));
        }

        Pointers plus(Pointers more) {
            List<String> both =
                    union(orders, more.orders).stream().limit(MOST_ORDERS + 1).toList();
            List<Long> all = union(positions, more.positions);
            List<Long> ends = all.size() > 2 ? List.of(Collections.min(all), Collections.max(all)) : all;
            return new Pointers(both, union(parts, more.parts), union(waiting, more.waiting), ends);
        }

        List<String> fewOrders() {
            return orders.size() > MOST_ORDERS ? List.of() : orders;
        }

        private static <T> List<T> union(List<T> some, List<T> more) {
            return Stream.concat(some.stream(), more.stream()).distinct().toList();
        }
    }

    /** An id, a reference or a name, whatever its case. {@code #1001} and {@code 1001} are one. */
    static String ofText(String text) {
        return OrderSearch.digestOf(text);
    }

    static String ofOrder(String id) {
        return "order " + id;
    }

    static String ofPayments(@Nullable String gateway, LocalDate day) {
        return "paid " + Digest.of(Account.ofGateway(gateway).name(), day);
    }

    static String ofTransfer(String id) {
        return "transfer " + Digest.of(id);
    }

    /** What could explain a row that is left over. Nothing explains a purchase of the firm's own. */
    static Stream<String> wantedBy(KeptRow kept) {
        if (RowBooking.NO_RATE.equals(kept.why())) {
            return Stream.of(RATE);
        }
        return kept.row().kind() == Payout.Kind.OTHER
                ? Stream.empty()
                : Stream.concat(
                        kept.row().references().map(StatementIndex::ofText),
                        kept.orderIds().map(StatementIndex::ofOrder));
    }

    Map<String, Pointers> find(Stream<String> keys) {
        return rows.index().get(table, keys.distinct().toList());
    }

    /** The rows of the parts that these keys lead to, oldest first. A part has other rows too. */
    Stream<KeptRow> rowsUnder(Stream<String> keys) {
        return rowsIn(find(keys).values().stream().flatMap(found -> found.parts().stream()));
    }

    /** The rows that were left over for want of any of these, or of such a row, as a chargeback names its sale's. Some may have been booked since. */
    List<KeptRow> waitingFor(Set<String> keys) {
        var found = new ArrayList<KeptRow>();
        var asked = new HashSet<>(keys);
        for (Set<String> next = keys; !next.isEmpty(); ) {
            Set<String> wanted = next;
            List<KeptRow> more = rowsIn(
                            find(wanted.stream()).values().stream().flatMap(each -> each.waiting().stream()))
                    .filter(kept -> !kept.isBooked() && wantedBy(kept).anyMatch(wanted::contains))
                    .toList();
            found.addAll(more);
            next = more.stream()
                    .map(kept -> ofText(kept.row().id()))
                    .filter(asked::add)
                    .collect(toSet());
        }
        return found;
    }

    Stream<KeptRow> rowsOfBatch(long batch) {
        return rowsIn(LongStream.range(0, PARTS_IN_A_BATCH).mapToObj(part -> batch * PARTS_IN_A_BATCH + part));
    }

    /** False if another worker is writing the same keys. */
    boolean add(Map<String, Pointers> more) {
        return rows.index().updateEach(table, more.keySet(), (key, stored) -> {
            Pointers added = requireNonNull(more.get(key));
            return stored.map(before -> before.plus(added)).orElse(added);
        });
    }

    /** Points to the parts that these rows will be in, before those are written. */
    boolean add(long batch, List<KeptRow> kept) {
        var pointers = new HashMap<String, Pointers>();
        for (int i = 0; i < kept.size(); i++) {
            KeptRow each = kept.get(i);
            List<Long> part = List.of(batch * PARTS_IN_A_BATCH + i / ROWS_IN_A_PART);
            keysOf(each)
                    .forEach(key ->
                            pointers.merge(key, new Pointers(List.of(), part, List.of(), List.of()), Pointers::plus));
            if (!each.isBooked()) {
                wantedBy(each)
                        .forEach(key -> pointers.merge(
                                key, new Pointers(List.of(), List.of(), part, List.of()), Pointers::plus));
            }
        }
        return add(pointers);
    }

    List<Write> writesOf(long batch, List<KeptRow> kept) {
        var writes = new ArrayList<Write>();
        for (List<KeptRow> part : Lists.chunks(kept, ROWS_IN_A_PART)) {
            writes.add(rows.parts()
                    .cell(CellList.id(batch * PARTS_IN_A_BATCH + writes.size()))
                    .create(new StatementRows.Part(part)));
        }
        List<LocalDate> days = kept.stream()
                .filter(each -> !each.isBooked())
                .map(each -> each.row().date())
                .toList();
        if (!days.isEmpty()) {
            writes.add(rows.left()
                    .cell(CellList.id(batch))
                    .create(new StatementRows.Left(batch, Collections.min(days), Collections.max(days))));
        }
        return writes;
    }

    private static Stream<String> keysOf(KeptRow kept) {
        Stream<String> ofBooked = Stream.concat(
                kept.orderIds().map(StatementIndex::ofOrder),
                Stream.ofNullable(kept.row().partOf()).map(StatementIndex::ofTransfer));
        return Stream.concat(Stream.of(ofText(kept.row().id())), ofBooked.filter(key -> kept.isBooked()));
    }

    private Stream<KeptRow> rowsIn(Stream<Long> parts) {
        List<String> ids = parts.distinct().sorted().map(CellList::id).toList();
        return Lists.chunks(ids, PARTS_AT_ONCE).stream()
                .flatMap(some -> rows.parts().get(table, some).values().stream())
                .flatMap(part -> part.rows().stream());
    }
}
