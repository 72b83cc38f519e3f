package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.PayoutView.Status;
import dev.bookonce.contract.feed.EntryType;
import dev.bookonce.contract.feed.Payout;
import dev.bookonce.jobs.Scan;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.support.Bounds;
import dev.bookonce.table.Read;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Upgrades a shop's payouts that are stored in format 2, once. No other payout is booked until that is done. */
record Format2Payouts(PayoutRepository payouts) {
    /** The types that pay an order or pay it back, and that format 2 booked as other income. */
    private static final Pattern PAYS_AN_ORDER = Pattern.compile(
            "((SHOP_CASH|MARKETS_PRO|SHOPIFY_(COLLECTIVE|SOURCE)|MERCHANT_TO_MERCHANT|CHANNEL(_PROMOTION|_TRANSFER)?)_CREDIT|SHOP_CASH_REFUND_DEBIT|CHARGE|REFUND(_FAILURE)?)(_REVERSAL)?");

    /**
     * @param after the last payout that is upgraded; {@code part} is how many parts of the next payout are
     * @param paymentsAsOther whether Shop Cash or the like was booked as other income, which left its payments uncleared for good
     */
    record Place(@Nullable String after, int part, boolean finished, boolean paymentsAsOther) {}

    /** Returns whether every payout is upgraded. The next run does what this run has no time for. */
    ShopAnswer<Boolean> takeUp(BooleanSupplier hasTime) {
        var scan = new Scan<>(payouts.table(), payouts.rows().upgrade());
        Place from = scan.place().orElse(new Place(null, 0, false, false));
        return from.finished() ? ShopAnswer.of(true) : scan.run(from, hasTime, at -> ShopAnswer.of(step(at)));
    }

    /** Whether a later payout of format 2 booked the same transactions. If so, a failure must reverse this payout whole. */
    boolean wasBookedAgain(PayoutRow payout) {
        if (payout.reading().basis() != null) {
            return false;
        }
        PayoutIndex index = payouts.index();
        // A payment is the best sample: it has an id, whereas two shipping labels can look alike.
        Optional<String> telling = index.items(payout, 0)
                .map(PayoutItem::moved)
                .min(Comparator.comparing(moved -> moved.transactionId() == null))
                .map(Movement::contents);
        return telling.isPresent()
                && index.rows().payouts().stream(index.table(), PayoutRows.sortable(payout.id()))
                        .filter(later -> later.reading().basis() == null && later.isInTheFeed())
                        .anyMatch(later -> IntStream.range(0, later.reading().parts())
                                .boxed()
                                .flatMap(part -> index.items(later, part))
                                .anyMatch(item -> item.moved().contents().equals(telling.get())));
    }

    private Scan.Step<Place> step(Place at) {
        Optional<Place> next = next(at, payouts.index());
        return next.map(place -> Scan.Step.to(place, place.finished())).orElse(Scan.Step.givenUp());
    }

    /** Empty after a lost race. */
    private Optional<Place> next(Place place, PayoutIndex index) {
        List<PayoutRow> page =
                index.rows().payouts().page(index.table(), place.after(), 1).items();
        if (page.isEmpty()) {
            // Format 2 has no failed payouts and no change after 30 days, so all payouts are listed again.
            payouts.listAgainFrom(LocalDate.EPOCH);
            return Optional.of(new Place(null, 0, true, place.paymentsAsOther()));
        }
        PayoutRow row = page.get(0);
        if (place.part() < row.reading().parts()) {
            var at = new PayoutIndex.Place(row.id(), place.part());
            List<PayoutItem> items = index.items(row, at.part()).toList();
            boolean asOther = row.isInTheFeed()
                    && items.stream()
                            .map(PayoutItem::moved)
                            .anyMatch(moved -> !moved.kind().isPayment()
                                    && PAYS_AN_ORDER.matcher(moved.type()).matches());
            return Optional.of(new Place(place.after(), place.part() + 1, false, place.paymentsAsOther() || asOther))
                    .filter(next -> index.add(at, items));
        }
        var stored = new StoredPayout(payouts, index.rows().payout(row.id()).read(index.table()));
        if (row.isLeftToAPerson() && row.reading().parts() == 0) {
            // A postponed payout of format 2 counts no parts, though its parts are still stored.
            int left = (int) index.rows().parts(row.id()).stream(index.table()).count();
            if (left > 0) {
                PayoutRow restored = stored.row().withReading(new PayoutRow.Reading(left, null, 0, null));
                return stored.save(restored) ? Optional.of(place) : Optional.empty();
            }
        }
        return Optional.of(new Place(PayoutRows.sortable(row.id()), 0, false, place.paymentsAsOther()))
                .filter(next -> complete(stored));
    }

    /** Fills in the fields of the row that only its feed entries have. */
    private boolean complete(StoredPayout stored) {
        PayoutRow row = stored.row();
        List<Payout> entries = stored.entries();
        if (entries.isEmpty()) {
            return stored.save(row);
        }
        Payout first = entries.get(0);
        Payout last = entries.get(entries.size() - 1);
        LocalDate firstDay = first.lines().stream()
                .map(Payout.Line::happenedOn)
                .min(Comparator.naturalOrder())
                .orElse(first.happenedOn());
        PayoutRow completed = row.withHeading(new PayoutRow.Heading(
                row.id(), row.heading().date(), firstDay, first.currency(), first.amount(), first.reference(), null));
        Read<PayoutBooks> books = payouts.books();
        PayoutBooks before = books.value().orElse(PayoutBooks.EMPTY);
        PayoutBooks dated =
                before.dating(first, Bounds.min(firstDay, row.heading().firstDay()));
        if (!dated.equals(before) && books.save(payouts.table(), dated).isEmpty()) {
            return false;
        }
        if (row.status() != Status.REVERSED || row.booking().stands()) {
            return stored.save(completed);
        }
        var failure = new PayoutRow.Failure(
                last.happenedOn(), requireNonNull(row.progress().failure()).why(), List.of());
        if (wasBookedAgain(row)) {
            return stored.save(completed.failed(failure));
        }
        // A reversal of format 2 also takes back fees and chargebacks. Booking them again on its day cancels that out.
        Payout putBack = PayoutSums.withoutTransfer(first.on(last.date()));
        stored.append(EntryType.PAYOUT, putBack, payouts.books(), entry -> completed.with(entry, failure));
        return stored.row().booking().stands();
    }
}
