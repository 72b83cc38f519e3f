package dev.bookonce.payouts;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutTransaction;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.support.Lists;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the transactions of a payout, of an order or of a period. */
public record PayoutTransactions(PayoutRepository payouts, FeedQueries queries) {
    private static final int PARTS_AT_ONCE = 4;
    private static final int ENTRIES_AT_ONCE = 1000;

    /** Where a page begins: after a feed position, at an item of a part of a payout. */
    private record Place(long seq, int part, int item) {
        static Place of(@Nullable String after) {
            String text = requireNonNullElse(after, "0-0-0");
            if (!text.matches("\\d{1,15}(-\\d{1,6}){2}")) {
                throw new InvalidInput("after", "must be the last reply's next");
            }
            String[] numbers = text.split("-", -1);
            return new Place(Long.parseLong(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
        }

        String text() {
            return seq + "-" + part + "-" + item;
        }
    }

    /** In the platform's order, as they were when the payout was last read. */
    public Page<PayoutTransaction> ofPayout(String id, @Nullable String after, int limit) {
        PayoutRow row = payouts.row(id);
        Payout entry = payouts.booked(row).orElse(null);
        return page(row, item -> view(row, entry, item, row.hasFailed()), Place.of(after), limit);
    }

    /** The order's payments with their fees, its chargebacks and any other transaction that names it, sorted by payout. */
    public Page<PayoutTransaction> ofOrder(KnownOrder order, long after, int limit) {
        List<String> ofPayments = order.booked().transactions().stream()
                .map(PayoutIndex::ofPayment)
                .toList();
        List<String> keys = Lists.plus(ofPayments, PayoutIndex.ofOrder(order.id()));
        var entries = new HashMap<String, Optional<Payout>>();
        Map<String, List<PayoutIndex.Mention>> mentions = payouts.index().find(keys);
        List<PayoutTransaction> some = keys.stream()
                .flatMap(key -> mentions.getOrDefault(key, List.of()).stream())
                // A failed payout of format 2 can have been reversed whole.
                .filter(mention ->
                        mention.payout().booking().stands() || !mention.payout().isInTheFeed())
                .sorted(Comparator.comparing(
                        mention -> PayoutRows.sortable(mention.payout().id())))
                .skip(after)
                .limit(limit + 1L)
                .map(mention -> {
                    PayoutRow row = mention.payout();
                    Optional<Payout> entry = entries.computeIfAbsent(row.id(), id -> payouts.booked(row));
                    return view(row, entry.orElse(null), mention.item(), row.hasFailed());
                })
                .toList();
        return some.size() > limit
                ? new Page<>(some.subList(0, limit), Long.toString(after + limit))
                : new Page<>(some, null);
    }

    /** The transactions that are booked on the days, whenever they were paid out. A page can be empty and still have a next. */
    public Page<PayoutTransaction> bookedOn(Days days, @Nullable String after, int limit) {
        Place place = Place.of(after);
        boolean withinAPayout = place.part() + place.item() > 0;
        Page<FeedEntry> entries =
                queries.bearingOn(payouts.shop(), days, place.seq(), withinAPayout ? 1 : ENTRIES_AT_ONCE);
        var found = new ArrayList<PayoutTransaction>();
        for (FeedEntry entry : entries.items()) {
            if (entry.type().isOfAPayout() && entry.payout().hasTransactions()) {
                Payout payout = entry.payout();
                PayoutRow row = payouts.row(payout.payoutId());
                boolean failed = hadFailedBy(days.to(), row);
                var from = new Place(entry.seq() - 1, place.part(), place.item());
                var page = page(row, item -> view(row, payout, item, failed), from, limit - found.size());
                page.items().stream()
                        .filter(transaction -> days.has(transaction.date()))
                        .forEach(transaction ->
                                found.add(entry.type() == EntryType.PAYOUT ? transaction : transaction.negated()));
                if (page.next() != null) {
                    return new Page<>(found, page.next());
                }
            }
        }
        return new Page<>(
                found, entries.next() == null ? null : new Place(Long.parseLong(entries.next()), 0, 0).text());
    }

    /** Decided from the payout's entries, so that the list of a closed period does not change. */
    private boolean hadFailedBy(LocalDate day, PayoutRow row) {
        return payouts.feed().at(row.booking().entries()).stream()
                .filter(entry -> !entry.date().isAfter(day))
                .reduce((earlier, later) -> later)
                .filter(last -> last.type() == EntryType.PAYOUT_REVERSED
                        || last.payout().hadFailed())
                .isPresent();
    }

    private Page<PayoutTransaction> page(
            PayoutRow row, Function<PayoutItem, PayoutTransaction> view, Place from, int limit) {
        int part = from.part();
        int skipped = from.item();
        var found = new ArrayList<PayoutTransaction>();
        for (PayoutRows.Part read : payouts.index().parts(row, part, PARTS_AT_ONCE)) {
            int room = limit - found.size();
            read.items().stream().skip(skipped).limit(room).map(view).forEach(found::add);
            if (skipped + room < read.items().size()) {
                return new Page<>(found, new Place(from.seq(), part, skipped + room).text());
            }
            part++;
            skipped = 0;
        }
        return new Page<>(found, part < row.reading().parts() ? new Place(from.seq(), part, 0).text() : null);
    }

    /** A transaction that a failed payout has booked shows only its net, so that no fee is counted twice. */
    private static PayoutTransaction view(PayoutRow payout, @Nullable Payout entry, PayoutItem item, boolean failed) {
        Movement moved = item.moved();
        return new PayoutTransaction(
                payout.id(),
                payout.heading().date(),
                entry == null ? moved.date() : dayIn(entry, item),
                moved.date(),
                item.repeated() ? Payout.Kind.OTHER : moved.kind(),
                moved.type(),
                moved.orderId(),
                moved.orderName(),
                moved.transactionId(),
                payout.heading().currency(),
                item.amount(),
                item.fee(),
                moved.net(),
                item.failedPayout(),
                entry != null,
                failed);
    }

    /** The day of the item's line. It is later than the item's own day if that was closed or came before the books. */
    private static LocalDate dayIn(Payout entry, PayoutItem item) {
        return entry.lines().stream()
                .filter(line -> !item.isReturnedMoney()
                        && !line.happenedOn().isBefore(item.moved().date()))
                .map(Payout.Line::date)
                .findFirst()
                .orElse(entry.date());
    }
}
