package dev.bookonce.payouts;

import dev.bookonce.contract.api.OrderStatus;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.OrderReads;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.queue.Message;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.PayoutSource.BalanceTransaction;
import dev.bookonce.storefront.PayoutSource.Listed;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Words;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Read;
import dev.bookonce.table.Write;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a payout's transactions and books them. They are stored a page at a time, each with the payout's row, so a long reading
 * goes on in the next run. After a lost race it stops: the winner is doing the same work.
 *
 * @param failedAndUnbooked the earlier payouts that have failed and are still to be booked
 */
record PayoutBooking(
        PayoutRepository payouts,
        Matching matching,
        OrderReads reads,
        JobStep step,
        Listed payout,
        StoredPayout stored,
        Read<PayoutBooks> basis,
        List<Listed> failedAndUnbooked) {
    /** Half a million transactions. */
    private static final int MOST_PARTS = 2000;

    /** A payout is also due once another payout has been booked or has failed, since it may have been waiting for that. */
    ShopAnswer<?> runIfDue() {
        boolean overtaken = row().status().isOutstanding() && !isJudgedByCurrentBooks();
        step.outlook().hasWorkAt(overtaken ? step.now() : row().progress().due());
        if (!overtaken && row().progress().due().isAfter(step.now())) {
            return ShopAnswer.DONE;
        }
        return readParts().match(whole -> whole ? book() : ShopAnswer.DONE, this::putOff);
    }

    /** A payout that the shop cannot give must not keep the later ones from being booked. */
    private ShopAnswer<?> putOff(NotNow why) {
        if (why.isOutage() && row().status().isOutstanding()) {
            stored.save(row().putOff(why.reason(), basis.version(), step.now()));
        }
        return why.isOutage() ? ShopAnswer.DONE : ShopAnswer.withheld(why);
    }

    /** False if another worker took over. */
    private ShopAnswer<Boolean> readParts() {
        PayoutRow.Reading last = row().reading();
        var afresh = new PayoutRow.Reading(0, null, last.attempts(), basis.version());
        ShopAnswer<Boolean> saved = readPart(last.next() != null && isJudgedByCurrentBooks() ? last : afresh);
        while (saved.orElseGet(why -> false) && row().reading().next() != null) {
            saved = readPart(row().reading());
        }
        return saved;
    }

    private ShopAnswer<Boolean> readPart(PayoutRow.Reading reading) {
        if (reading.parts() == MOST_PARTS) {
            return unusable("Its transactions take more than " + MOST_PARTS + " calls to read.");
        }
        String currency = payout.net().currency();
        Predicate<BalanceTransaction> inCurrency =
                given -> given.amount().currency().equals(currency)
                        && given.net().currency().equals(currency);
        return step.api().payouts().transactions(payout.id(), reading.next()).flatMap(page -> {
            if (!page.items().stream().allMatch(inCurrency)) {
                return unusable("One of its transactions is not in " + currency + ".");
            }
            Instant bookFrom = step.shop().bookFrom();
            return ShopAnswer.of(savePart(reading, page.map(given -> Movement.of(given, payout.zone(), bookFrom))));
        });
    }

    private boolean savePart(PayoutRow.Reading reading, Page<Movement> page) {
        List<PayoutItem> items = new Claims(
                        payouts.index(), books(), payout, row().withReading(reading), matching.of(page.items()))
                .items();
        var place = new PayoutIndex.Place(payout.id(), reading.parts());
        CellList<PayoutRows.Part> parts = payouts.rows().parts(payout.id());
        Write part = parts.cell(CellList.id(place.part())).set(new PayoutRows.Part(items));
        var next = new PayoutRow.Reading(reading.parts() + 1, page.next(), reading.attempts(), basis.version());
        // The payout stays due, so that the next job goes on reading it.
        return payouts.index().add(place, items)
                && stored.save(row().withReading(next).dueAt(step.now()), part);
    }

    private static ShopAnswer<Boolean> unusable(String why) {
        return ShopAnswer.withheld(new NotNow(NotNow.Cause.FAILED, why));
    }

    private ShopAnswer<?> book() {
        var tally = new PayoutTally(payouts.index(), row(), payout.shopCurrency());
        PayoutRow row = row().withHeading(PayoutRow.Heading.of(payout, tally.firstDay()));
        PayoutRow.Failure failure = row.progress().failure();
        if (failure != null && tally.isEmpty()) {
            stored.save(row.failedEmpty(basis.version(), step.now()));
            return ShopAnswer.DONE;
        }
        // The rival payout may have failed since it was last listed.
        tally.rival()
                .ifPresent(other ->
                        payouts.listAgainFrom(payouts.row(other).heading().date()));
        Optional<String> obstacle = tally.obstacle(payout.net(), books())
                .or(() -> tally.unexplainedSum().flatMap(sum -> awaitedFailure(sum, tally)))
                .or(() -> awaitedInBetween(tally))
                .or(() -> awaited(tally));
        if (obstacle.isPresent()) {
            stored.save(row.putOff(obstacle.get(), basis.version(), step.now()));
        } else {
            LocalDate firstDay = LocalDate.ofInstant(step.shop().bookFrom(), payout.zone());
            var sums = new PayoutSums(payout, books(), tally.rate(), firstDay);
            payouts.index().forEachItem(row, sums::add);
            append(sums.entry(), row.with(tally.unmatched()), tally.learnt());
        }
        return reads.read(step, tally.lackingOrders(), Message.Recheck.Reason.PAYOUT);
    }

    private void append(Payout whole, PayoutRow row, PayoutBooks.Learnt learnt) {
        if (!row.hasFailed()) {
            stored.append(EntryType.PAYOUT, whole, basis, learnt, entry -> row.with(entry, null));
            return;
        }
        Optional<PayoutBooks.Unexplained> again = books().explainedBy(whole, whole.amount());
        PayoutRow failed = again.map(money -> row.paidAgainIn(money.payoutId())).orElse(row);
        Payout data = again.isPresent() ? PayoutSums.paidAgainAlready(whole) : PayoutSums.withoutTransfer(whole);
        stored.append(
                EntryType.PAYOUT,
                data,
                basis,
                learnt,
                entry -> failed.with(entry, failed.progress().failure()));
    }

    /** Returned money is put down to a payout from before the books, unless a known payout has the same amount. */
    private Optional<String> awaitedFailure(BigDecimal sum, PayoutTally tally) {
        Optional<PayoutRow> same = payouts.rows().payouts().stream(payouts.table())
                .filter(other -> !other.id().equals(payout.id())
                        && !other.isLeftToAPerson()
                        && other.status() != Status.REVERSED
                        && other.heading().currency().equals(payout.net().currency())
                        && other.heading().amount().compareTo(sum) == 0)
                .reduce((earlier, later) -> later);
        same.ifPresent(other -> payouts.listAgainFrom(other.heading().date()));
        String what = beginningOfReason(sum, tally);
        return same.map(other -> what
                        + (other.status() == Status.BOOKED
                                ? step.platform() + " still gives payout " + other.id() + " as paid."
                                : "payout " + other.id() + " is not booked."))
                .or(() -> Optional.of(what + "the books have none of that amount.")
                        .filter(why -> row().isPatient(step.now())));
    }

    /** Money can fail twice. The payout in between must have it first, or nothing would be left to explain that one. */
    private Optional<String> awaitedInBetween(PayoutTally tally) {
        return failedAndUnbooked.stream()
                .filter(other -> other.net().currency().equals(payout.net().currency())
                        && tally.paysAgain(other.net().amount()))
                .findFirst()
                .map(other ->
                        beginningOfReason(other.net().amount(), tally) + "payout " + other.id() + " is not booked.");
    }

    private static String beginningOfReason(BigDecimal sum, PayoutTally tally) {
        return "It pays " + tally.named(sum) + " of a failed payout again, and ";
    }

    /** Only a booked payment can be matched, so the payout waits for the missing orders to be read. */
    private Optional<String> awaited(PayoutTally tally) {
        List<PayoutItem> lacking = tally.lacking();
        List<Matching.Match> now =
                matching.of(lacking.stream().map(PayoutItem::moved).toList());
        long unread = IntStream.range(0, lacking.size())
                .filter(place -> isBookedSince(lacking.get(place), now.get(place))
                        || isAwaited(now.get(place).order(), tally))
                .mapToObj(place -> lacking.get(place).moved().orderId())
                .distinct()
                .count();
        return unread > 0
                ? Optional.of("It has payments of " + Words.count(unread, "order") + " that are not booked yet.")
                : Optional.empty();
    }

    /** A worker may have booked the payment since it was looked for. The next try matches it. */
    private boolean isBookedSince(PayoutItem item, Matching.Match now) {
        return item.payment() == null && now.isPaidIn(payout.shopCurrency());
    }

    private boolean isAwaited(@Nullable KnownOrder order, PayoutTally tally) {
        if (order != null && order.status() == OrderStatus.WAITING) {
            return row().isPatient(step.now()) || tally.cannotDoWithout(order.id());
        }
        if (order != null
                && order.standing().holds().stream()
                        .anyMatch(hold -> hold.key().kind().stopsPayments())
                && tally.cannotDoWithout(order.id())) {
            return true;
        }
        return row().isPatient(step.now()) && (order == null || row().reading().attempts() == 0);
    }

    private boolean isJudgedByCurrentBooks() {
        return Objects.equals(row().reading().basis(), basis.version());
    }

    private PayoutRow row() {
        return stored.row();
    }

    private PayoutBooks books() {
        return basis.value().orElse(PayoutBooks.EMPTY);
    }
}
