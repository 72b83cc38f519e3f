package dev.bookonce.payouts;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.feed.Days;
import dev.bookonce.feed.Feed;
import dev.bookonce.feed.FeedQueries;
import dev.bookonce.feed.Feeds;
import dev.bookonce.feed.MonthIndex;
import dev.bookonce.jobs.Scan;
import dev.bookonce.payouts.PayoutIndex.Mention;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Words;
import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the payments that are in no booked payout. The job keeps a list of them up to a feed position, so that no
 * report has to read a whole month. Payments from the list or from later entries are checked against the current payouts.
 */
record OpenPayments(Table table, Feeds feeds, String shop) {
    static final int MOST_COUNTED = 1000;

    private static final int PAGE = 500;
    private static final int BATCHES_AT_ONCE = 4;

    /** The list is brought up to the head every day, so only a back-fill leaves more than this unread. */
    private static final int MOST_PAGES = 60;

    /** The open payments of one page of the feed. */
    record Batch(long seq, List<OpenPayment> payments) {}

    /**
     * @param seq the last feed position that the list takes in
     * @param checked the last batch that was pruned of cleared payments, if the pruning was cut short
     */
    record Place(long seq, @Nullable String checked) {}

    /** Takes the cleared payments off the list, and then adds the new ones. Says whether the list is then up to date. */
    ShopAnswer<Boolean> keepUp(BooleanSupplier hasTime) {
        var scan = new Scan<>(table, rows().openPaymentsPlace());
        return scan.run(scan.place().orElse(new Place(0, null)), hasTime, at -> ShopAnswer.of(prune(at)))
                .flatMap(pruned -> pruned ? extend(scan, hasTime) : ShopAnswer.of(false));
    }

    private Scan.Step<Place> prune(Place at) {
        Page<Batch> page = rows().openPayments().page(table, at.checked(), BATCHES_AT_ONCE);
        for (Batch batch : page.items()) {
            List<OpenPayment> open = notCleared(batch.payments());
            if (open.size() < batch.payments().size()) {
                table.write(keeping(new Batch(batch.seq(), open)));
            }
        }
        return Scan.Step.to(new Place(at.seq(), page.next()), page.next() == null);
    }

    private ShopAnswer<Boolean> extend(Scan<Place> scan, BooleanSupplier hasTime) {
        Feed feed = feeds.of(shop);
        long head = feed.head().seq();
        Predicate<Payment> awaited = awaitsAPayout();
        Place from = scan.place().orElseThrow();
        if (from.seq() >= head) {
            return ShopAnswer.of(true);
        }
        return scan.run(from, hasTime, at -> {
            List<FeedEntry> entries = feed.after(at.seq(), PAGE);
            if (entries.isEmpty()) {
                return ShopAnswer.of(Scan.Step.givenUp());
            }
            long seq = at.seq() + entries.size();
            var batch = new Batch(seq, notCleared(among(entries, awaited)));
            return ShopAnswer.of(Scan.Step.to(new Place(seq, null), seq >= head, keeping(batch)));
        });
    }

    /** Up to a thousand open payments that are dated on the given days. */
    List<OpenPayment> dated(Days days) {
        // The position is read first, so the batches that are read afterwards reach at least as far.
        long listed = rows().openPaymentsPlace().value(table).map(Place::seq).orElse(0L);
        var found = new ArrayList<>(onTheList(days, listed));
        if (feeds.of(shop).head().seq() > listed) {
            Predicate<Payment> awaited = awaitsAPayout();
            MonthIndex index = new FeedQueries(feeds).index(shop);
            String next = Long.toString(listed);
            for (int pages = 0; next != null && pages < MOST_PAGES && found.size() < MOST_COUNTED; pages++) {
                Page<FeedEntry> page = index.page(days, Long.parseLong(next), PAGE);
                found.addAll(stillOpen(among(page.items(), awaited), days));
                next = page.next();
            }
        }
        return found.stream().limit(MOST_COUNTED).toList();
    }

    /** Like {@link #dated}, from the list alone. A job uses this because the month index may be behind the feed. */
    List<OpenPayment> onTheList(Days days) {
        return onTheList(days, Long.MAX_VALUE);
    }

    private List<OpenPayment> onTheList(Days days, long upTo) {
        return rows().openPayments().stream(table)
                .takeWhile(batch -> batch.seq() <= upTo)
                .flatMap(batch -> stillOpen(batch.payments(), days).stream())
                .limit(MOST_COUNTED)
                .toList();
    }

    private List<OpenPayment> stillOpen(List<OpenPayment> payments, Days days) {
        return notCleared(
                payments.stream().filter(payment -> days.has(payment.date())).toList());
    }

    /** The payments that are in no payout at all, not even a waiting or held payout. */
    List<OpenPayment> inNoPayout(List<OpenPayment> payments) {
        Predicate<Mention> outstanding = mention -> mention.payout().status().isOutstanding();
        return without(payments, (payment, found) -> found.stream().anyMatch(outstanding) || isCleared(payment, found));
    }

    /** The gateways whose every payment a payout should clear. */
    List<String> provableGateways() {
        Optional<Format2Payouts.Place> upgrade = rows().upgrade().value(table);
        boolean hadPaymentsAsOther =
                upgrade.filter(Format2Payouts.Place::paymentsAsOther).isPresent();
        return hadPaymentsAsOther ? List.of(Payment.SHOPIFY_PAYMENTS) : gateways();
    }

    private List<String> gateways() {
        return rows().books().value(table).orElse(PayoutBooks.EMPTY).gateways();
    }

    /** Only a payment of format 1 or 2 has no tender. */
    private Predicate<Payment> awaitsAPayout() {
        List<String> gateways = gateways();
        List<String> ofOlderPayments = provableGateways();
        return payment ->
                (payment.tender() == null ? ofOlderPayments : gateways).contains(Words.text(payment.gateway()));
    }

    private List<OpenPayment> notCleared(List<OpenPayment> payments) {
        return without(payments, OpenPayments::isCleared);
    }

    private List<OpenPayment> without(List<OpenPayment> payments, BiPredicate<OpenPayment, List<Mention>> unwanted) {
        Map<String, List<Mention>> mentions = new PayoutIndex(table, rows())
                .find(payments.stream().map(OpenPayments::key).toList());
        return payments.stream()
                .filter(payment -> !unwanted.test(payment, mentions.getOrDefault(key(payment), List.of())))
                .toList();
    }

    /** A payment also counts as cleared if it was paid out before it was booked, was given back, or is in a dismissed payout. */
    private static boolean isCleared(OpenPayment payment, List<Mention> mentions) {
        BigDecimal cleared = BigDecimal.ZERO;
        for (Mention mention : mentions) {
            PayoutItem item = mention.item();
            boolean counts = mention.payout().booking().stands() && item.isPayment();
            if (mention.payout().isLeftToAPerson() || (counts && item.payment() == null)) {
                return true;
            }
            cleared = counts && item.payment() != null && !item.payment().givenBack()
                    ? cleared.add(item.payment().worth())
                    : cleared;
        }
        return cleared.abs().compareTo(payment.worth().abs()) >= 0;
    }

    private static List<OpenPayment> among(List<FeedEntry> entries, Predicate<Payment> awaited) {
        return entries.stream()
                .filter(entry -> entry.type() == EntryType.PAYMENT)
                .flatMap(entry -> Stream.of(entry.payment())
                        .filter(awaited)
                        .map(payment -> new OpenPayment(
                                payment.transactionId(),
                                requireNonNullElse(payment.orderName(), entry.order()),
                                payment.date(),
                                payment.moved())))
                .toList();
    }

    private Write keeping(Batch batch) {
        Cell<Batch> cell = rows().openPayments().cell(CellList.id(batch.seq()));
        return batch.payments().isEmpty() ? cell.delete() : cell.set(batch);
    }

    private static String key(OpenPayment payment) {
        return PayoutIndex.ofPayment(payment.transactionId());
    }

    private PayoutRows rows() {
        return PayoutRows.of(shop);
    }
}
