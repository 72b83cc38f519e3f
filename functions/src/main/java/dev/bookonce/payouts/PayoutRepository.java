package dev.bookonce.payouts;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.OpenItem;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.settings.Account;
import dev.bookonce.feed.Feeds;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.storefront.shopify.ShopifyIds;
import dev.bookonce.support.Bounds;
import dev.bookonce.support.Words;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Read;
import dev.bookonce.table.Write;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds payouts, and does what a person asks of one. */
public record PayoutRepository(Feeds feeds) {
    /** Of one payout's charges that have no payment in the books. The open items are held in memory, so the rest are one sum. */
    private static final int MOST_NAMED = 5000;

    /**
     * What the audit may know of a payout.
     *
     * @param entries the feed positions of its entries
     */
    public record Known(
            Status status, @Nullable String reason, List<Long> entries, int unmatched, boolean leftToAPerson) {}

    /** Newest first. */
    public Page<PayoutView> page(String shop, @Nullable String after, int limit) {
        return PayoutRows.of(shop)
                .payouts()
                .pageBackwards(feeds.table(), after, limit)
                .map(row -> view(shop, row));
    }

    /** Those that wait or are held, oldest first. */
    public Page<PayoutView> outstanding(String shop, @Nullable String after, int limit) {
        return PayoutRows.of(shop)
                .outstanding()
                .page(feeds.table(), after, limit)
                .map(line -> find(shop, line.id()));
    }

    /** By its id, or by the reference that the bank statement shows. */
    public Page<PayoutView> search(String shop, String text) {
        List<String> ids = Stream.concat(
                        ShopifyIds.parse(text.strip()).stream(),
                        PayoutRows.of(shop).referenced(text).value(feeds.table()).stream())
                .toList();
        return new Page<>(rows(shop, ids).map(row -> view(shop, row)).toList(), null);
    }

    public PayoutView find(String shop, String id) {
        return view(shop, row(shop, id));
    }

    /** Those that exist, by id. */
    public Map<String, Known> findAll(String shop, Collection<String> ids) {
        return rows(shop, ids)
                .collect(toMap(
                        PayoutRow::id,
                        row -> new Known(
                                row.status(),
                                row.progress().reason(),
                                row.booking().entries(),
                                row.booking().unmatched().count(),
                                row.isLeftToAPerson())));
    }

    public boolean hasAny(String shop) {
        return PayoutRows.of(shop).payouts().newest(feeds.table()).isPresent();
    }

    /** Up to a thousand. */
    public int countHeld(String shop) {
        return (int)
                PayoutRows.of(shop).outstanding().page(feeds.table(), null, OpenPayments.MOST_COUNTED).items().stream()
                        .filter(line -> line.status() == Status.HELD)
                        .count();
    }

    /** Shows what an entry that {@linkplain Payout#hasTransactions has transactions} took out of the clearing accounts. */
    public void forEachCleared(String shop, Payout entry, Consumer<ClearedPayment> action) {
        PayoutRow row = row(shop, entry.payoutId());
        BigDecimal rate = entry.currency().equals(entry.shopCurrency())
                ? BigDecimal.ONE
                : new PayoutTally(index(shop), row, entry.shopCurrency()).rate().orElse(BigDecimal.ONE);
        // Format 2 named them all, and its closed months stay as they were.
        var toName = new AtomicInteger(entry.account() == null ? Integer.MAX_VALUE : MOST_NAMED);
        index(shop).forEachItem(row, item -> {
            if (!item.isPayment()) {
                return;
            }
            Movement moved = item.moved();
            PayoutItem.Cleared payment = item.payment();
            Account account = Account.ofGateway(item.gateway());
            BigDecimal worth = payment == null
                    ? PayoutSums.converted(moved.amount(), rate, entry.currency(), entry.shopCurrency())
                    : payment.worth();
            action.accept(
                    payment == null && toName.getAndDecrement() <= 0
                            ? new ClearedPayment(OpenItem.Kind.REST, row.id(), null, null, account, moved.date(), worth)
                            : new ClearedPayment(
                                    item.isUnmatched() ? OpenItem.Kind.UNMATCHED : OpenItem.Kind.PAYMENT,
                                    Words.text(moved.transactionId()),
                                    moved.orderId(),
                                    moved.orderName(),
                                    account,
                                    payment == null ? moved.date() : payment.happenedOn(),
                                    worth));
        });
    }

    /** Has the shop's next job list the payouts from that day on, however long they have been settled. */
    public void listAgainFrom(String shop, LocalDate day) {
        Cell<PayoutRows.Scan> scan = PayoutRows.of(shop).scan();
        // A day earlier, since the day is in the shop's zone.
        Instant from = day.minusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        if (scan.value(feeds.table()).isPresent()) {
            scan.update(
                    feeds.table(),
                    last -> new PayoutRows.Scan(
                            last.orElseThrow().bookFrom(),
                            Bounds.min(from, last.orElseThrow().from())));
        }
    }

    /** Has the shop's next job ask Shopify about it. */
    public PayoutView retry(String shop, String id) {
        PayoutView payout = change(
                shop,
                id,
                row -> row.status().isOutstanding() ? row.dueAt(feeds.clock().instant()) : row);
        listAgainFrom(shop, payout.date());
        return payout;
    }

    /** The person books it in the ERP by hand. */
    public PayoutView dismiss(String shop, String id, String reason, String by) {
        return change(shop, id, row -> switch (row.status()) {
            case HELD, WAITING -> row.dismissed(row.progress().reason() + " Dismissed by " + by + ": " + reason);
            case DISMISSED -> row;
            case BOOKED, REVERSED ->
                throw Refusal.conflict("Payout " + id + " is " + Words.label(row.status()) + " already.");
        });
    }

    PayoutIndex index(String shop) {
        return new PayoutIndex(feeds.table(), PayoutRows.of(shop));
    }

    PayoutRow row(String shop, String id) {
        return existing(shop, id).value().orElseThrow();
    }

    /** The entry that booked its transactions. */
    Optional<Payout> booked(String shop, PayoutRow row) {
        return feeds.of(shop).at(row.booking().entries().stream().limit(1).toList()).stream()
                .findFirst()
                .map(FeedEntry::payout);
    }

    private Stream<PayoutRow> rows(String shop, Collection<String> ids) {
        return PayoutRows.of(shop)
                .payouts()
                .get(
                        feeds.table(),
                        ids.stream().map(PayoutRows::sortable).distinct().toList())
                .values()
                .stream();
    }

    private PayoutView change(String shop, String id, UnaryOperator<PayoutRow> change) {
        Read<PayoutRow> read = existing(shop, id);
        PayoutRow before = read.value().orElseThrow();
        PayoutRow after = change.apply(before);
        var writes = new ArrayList<>(PayoutRows.of(shop).writes(read, after));
        if (after.isLeftToAPerson()) {
            // A new version has the next job count again what is still to be paid out.
            Read<PayoutBooks> books = PayoutRows.of(shop).books().read(feeds.table());
            writes.add(books.replace(books.value().orElse(PayoutBooks.EMPTY)));
        }
        if (!after.equals(before) && !feeds.table().tryWrite(writes.toArray(Write[]::new))) {
            throw Refusal.conflict("Payout " + id + " is being read just now. Look at it again in a moment.");
        }
        return view(shop, after);
    }

    private Read<PayoutRow> existing(String shop, String id) {
        return ShopifyIds.parse(id)
                .map(number -> PayoutRows.of(shop).payout(number).read(feeds.table()))
                .filter(read -> read.value().isPresent())
                .orElseThrow(() -> Refusal.notFound("payout " + id));
    }

    private PayoutView view(String shop, PayoutRow row) {
        PayoutRow.Heading heading = row.heading();
        PayoutRow.Failure failure = row.progress().failure();
        return new PayoutView(
                row.id(),
                heading.date(),
                heading.currency(),
                heading.amount(),
                row.status(),
                row.progress().reason(),
                booked(shop, row).orElse(null),
                row.booking().unmatched().count(),
                row.booking().unmatched().first(),
                heading.reference(),
                failure == null
                        ? null
                        : new PayoutView.Failure(failure.seenOn(), failure.why(), failure.paidAgainIn()));
    }
}
