package dev.bookonce.payouts;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.feed.Feeds;
import dev.bookonce.platform.Refusal;
import dev.bookonce.shopify.ShopifyIds;
import dev.bookonce.support.Words;
import dev.bookonce.table.Read;
import dev.bookonce.table.Write;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds payouts, and does what a person asks of one. */
public record PayoutRepository(Feeds feeds) {
    private static final int MOST_COUNTED = 1000;

    /**
     * What the audit may know of a payout.
     *
     * @param entries the feed positions of its entry, and of its reversal
     */
    public record Known(Status status, @Nullable String reason, List<Long> entries, int unmatched) {}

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

    public PayoutView find(String shop, String id) {
        return view(shop, existing(shop, id).value().orElseThrow());
    }

    /** Those that exist, by id. */
    public Map<String, Known> findAll(String shop, Collection<String> ids) {
        return PayoutRows.of(shop)
                .payouts()
                .get(
                        feeds.table(),
                        ids.stream().map(PayoutRows::sortable).distinct().toList())
                .values()
                .stream()
                .collect(toMap(
                        PayoutRow::id,
                        row -> new Known(
                                row.status(),
                                row.reason(),
                                row.entries(),
                                row.unmatched().count())));
    }

    public int countHeld(String shop) {
        return (int) lines(shop).filter(line -> line.status() == Status.HELD).count();
    }

    public long countOutstandingBy(String shop, LocalDate day) {
        return lines(shop).filter(line -> !line.firstDay().isAfter(day)).count();
    }

    /** What an entry took out of the clearing accounts, when it was recorded. */
    public Stream<ClearedPayment> cleared(String shop, Payout payout) {
        return new PayoutSums(
                        payout.currency(),
                        payout.shopCurrency(),
                        items(shop, existing(shop, payout.payoutId()).value().orElseThrow()))
                .cleared();
    }

    /** Has the shop's next job read it. */
    public PayoutView retry(String shop, String id) {
        return change(
                shop,
                id,
                row -> row.status().isOutstanding() ? row.dueAt(feeds.clock().instant()) : row);
    }

    /** The person books it in the ERP by hand. */
    public PayoutView dismiss(String shop, String id, String reason, String by) {
        return change(shop, id, row -> switch (row.status()) {
            case HELD, WAITING -> row.dismissed(row.reason() + " Dismissed by " + by + ": " + reason);
            case DISMISSED -> row;
            case BOOKED, REVERSED ->
                throw Refusal.conflict("Payout " + id + " is " + Words.label(row.status()) + " already.");
        });
    }

    List<PayoutItem> items(String shop, PayoutRow row) {
        // An earlier reading may have left more parts than this one has.
        return PayoutRows.of(shop).parts(row.id()).stream(feeds.table())
                .limit(row.reading().parts())
                .flatMap(part -> part.items().stream())
                .toList();
    }

    private PayoutView change(String shop, String id, UnaryOperator<PayoutRow> change) {
        Read<PayoutRow> read = existing(shop, id);
        PayoutRow before = read.value().orElseThrow();
        PayoutRow after = change.apply(before);
        if (!after.equals(before)
                && !feeds.table()
                        .tryWrite(PayoutRows.of(shop).writes(read, after).toArray(Write[]::new))) {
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

    private Stream<PayoutRows.Outstanding> lines(String shop) {
        return PayoutRows.of(shop).outstanding().page(feeds.table(), null, MOST_COUNTED).items().stream();
    }

    private PayoutView view(String shop, PayoutRow row) {
        Payout booked = feeds.of(shop).at(row.entries()).stream()
                .findFirst()
                .map(FeedEntry::payout)
                .orElse(null);
        return new PayoutView(
                row.id(),
                row.date(),
                row.currency(),
                row.amount(),
                row.status(),
                row.reason(),
                booked,
                row.unmatched().count(),
                row.unmatched().first());
    }
}
