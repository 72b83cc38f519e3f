package dev.bookonce.payouts;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.NewEntry;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.feed.Feed;
import dev.bookonce.orders.KnownOrder;
import dev.bookonce.orders.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.shopify.ShopifyTrouble;
import dev.bookonce.shopify.admin.ShopifyPayments;
import dev.bookonce.shopify.admin.ShopifyPayments.BalanceTransaction;
import dev.bookonce.shops.JobStep;
import dev.bookonce.support.Words;
import dev.bookonce.table.Read;
import dev.bookonce.table.Shelf;
import dev.bookonce.table.Write;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Brings one payout's books up to Shopify. Its transactions are stored a page at a time, each with the payout's row, so a long
 * reading goes on in the next run. After a lost race it stops: the winner is doing the same work.
 */
final class PayoutSync {
    /** Half a million transactions. */
    private static final int MOST_PARTS = 2000;

    private final PayoutRepository payouts;
    private final Rechecks rechecks;
    private final JobStep step;
    private final ShopifyPayments.Listed payout;
    private final PayoutRows rows;
    private Read<PayoutRow> read;

    PayoutSync(
            PayoutRepository payouts,
            Rechecks rechecks,
            JobStep step,
            ShopifyPayments.Listed payout,
            Read<PayoutRow> read) {
        this.payouts = payouts;
        this.rechecks = rechecks;
        this.step = step;
        this.payout = payout;
        this.read = read;
        rows = PayoutRows.of(step.domain());
    }

    /** Says whether the payout is then done with, unless it should fail. */
    boolean run() {
        if (payout.status() == ShopifyPayments.Status.FAILED) {
            read.value().ifPresent(this::fail);
        } else if (payout.status() == ShopifyPayments.Status.UNDER_WAY
                && read.value().isEmpty()) {
            // Its month is not finished without it.
            save(row());
        } else if (payout.status() == ShopifyPayments.Status.PAID
                && row().status().isOutstanding()
                && !row().due().isAfter(step.now())) {
            if (readAll()) {
                book();
            }
        }
        return read.value()
                .map(row -> !row.status().isOutstanding())
                .orElse(payout.status() == ShopifyPayments.Status.FAILED);
    }

    private void fail(PayoutRow row) {
        if (row.status() == Status.BOOKED) {
            Payout booked = feed().at(row.entries()).get(0).payout();
            append(
                    new NewEntry(
                            "reversed",
                            EntryType.PAYOUT_REVERSED,
                            booked.on(LocalDate.ofInstant(step.now(), payout.zone()))),
                    row.unmatched());
        } else if (row.status().isOutstanding()) {
            save(row.dismissed("It failed before it was booked."));
        }
    }

    /** False if another worker took over, or it has been put off. */
    private boolean readAll() {
        try {
            return readParts();
        } catch (ShopifyTrouble trouble) {
            // One that Shopify cannot give must not keep the later ones from being booked.
            if (trouble.kind() != ShopifyTrouble.Kind.UNAVAILABLE) {
                throw trouble;
            }
            save(row().putOff(trouble.reason(), step.now()));
            return false;
        }
    }

    private boolean readParts() {
        var matching = new Matching(rechecks.orders(), feed(), step.shop(), payout);
        while (!row().reading().isComplete()) {
            PayoutRow.Reading reading = row().reading();
            if (reading.parts() == MOST_PARTS) {
                throw ShopifyTrouble.unavailable("Its transactions take more than " + MOST_PARTS + " calls to read.");
            }
            Page<BalanceTransaction> page = new ShopifyPayments(step.api()).transactions(payout.id(), reading.next());
            Write part = rows.parts(payout.id())
                    .cell(Shelf.id(reading.parts()))
                    .set(new PayoutRows.Part(matching.matched(page.items())));
            if (!save(row().withPart(page.next()), part)) {
                return false;
            }
        }
        return true;
    }

    private void book() {
        List<PayoutItem> items = payouts.items(step.domain(), row());
        var sums = new PayoutSums(payout.net().currency(), payout.shopCurrency(), items);
        List<String> lacking = items.stream()
                .filter(PayoutItem::isUnmatched)
                .flatMap(item -> Stream.ofNullable(item.orderId()))
                .distinct()
                .toList();
        Optional<String> obstacle = sums.obstacle(payout.net()).or(() -> awaited(lacking));
        if (obstacle.isPresent()) {
            save(row().bearingOn(items).putOff(obstacle.get(), step.now()));
        } else {
            append(
                    new NewEntry(
                            "recorded",
                            EntryType.PAYOUT,
                            sums.entry(payout, LocalDate.ofInstant(step.shop().bookFrom(), payout.zone()))),
                    PayoutRow.Unmatched.among(items));
        }
        rechecks.read(step, lacking.stream(), Message.Recheck.Reason.PAYOUT);
    }

    /** A payment that is booked before its payout can be matched, so their orders are given the time to be read. */
    private Optional<String> awaited(List<String> orderIds) {
        Map<String, KnownOrder> known = rechecks.orders().findAll(step.domain(), orderIds);
        long unread = orderIds.stream()
                .filter(id -> row().reading().attempts() == 0
                        || !known.containsKey(id)
                        || known.get(id).status() == OrderStatus.WAITING)
                .count();
        return unread > 0 && row().isPatient(step.now())
                ? Optional.of("It has payments of " + Words.count(unread, "order") + " that are not booked yet.")
                : Optional.empty();
    }

    private void append(NewEntry draft, PayoutRow.Unmatched unmatched) {
        payouts.feeds()
                .writer(step.shop().settings(), feed().head())
                .append("payout " + payout.id(), draft, entry -> rows.writes(read, row().with(entry, unmatched)))
                .ifPresent(entry -> read = read.replaced(row().with(entry, unmatched)));
    }

    private boolean save(PayoutRow next, Write... more) {
        boolean saved = payouts.feeds()
                .table()
                .tryWrite(Stream.concat(rows.writes(read, next).stream(), Stream.of(more))
                        .toArray(Write[]::new));
        read = saved ? read.replaced(next) : read;
        return saved;
    }

    private PayoutRow row() {
        return read.value()
                .filter(row -> row.since() != null || !row.status().isOutstanding())
                .orElseGet(() -> PayoutRow.seen(payout, step.now()));
    }

    private Feed feed() {
        return payouts.feeds().of(step.domain());
    }
}
