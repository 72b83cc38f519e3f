package dev.bookonce.payouts;

import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Page;
import dev.bookonce.feed.Days;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.shops.JobStep;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments;
import dev.bookonce.storefront.shopify.admin.ShopifyPayments.BalanceTransaction;
import dev.bookonce.table.Read;
import dev.bookonce.table.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks Shopify Payments what it has not paid out, once a day and after each payout. A month is not finished while that list has a
 * chargeback of it, and a payment that is on neither that list nor in a payout will never be paid out.
 *
 * @param lastBackfill a look must have begun after it
 */
record PayoutLooks(PayoutRepository payouts, JobStep step, ZoneId zone, Instant lastBackfill) {
    private static final Period OPEN_FOR = Period.ofWeeks(1);

    /**
     * @param begunAt when the listing of payouts before it began
     * @param basis the version of the {@link PayoutBooks} that it goes with
     * @param booksPayouts false for a shop without Shopify Payments, or without its scopes
     * @param problem why the payouts could not be read
     * @param charges how many payments and refunds of each day it has in no booked payout, whether or not the books have them
     * @param deductions the same of chargebacks, fees and the like
     * @param unknown the payments that have been open for a week, and that Shopify does not have waiting
     */
    record Look(
            Instant begunAt,
            long basis,
            boolean booksPayouts,
            @Nullable String problem,
            Map<LocalDate, Integer> charges,
            Map<LocalDate, Integer> deductions,
            List<OpenPayment> unknown) {}

    /** @param next where the look that is under way goes on */
    record State(
            @Nullable Look last,
            @Nullable Look underWay,
            @Nullable String next) {}

    void withoutPayouts(Instant begunAt, @Nullable String problem) {
        Read<State> read = rows().looks().read(table());
        if (read.value()
                .map(State::last)
                .filter(last -> isFresh(last) && !last.booksPayouts() && Objects.equals(problem, last.problem()))
                .isEmpty()) {
            read.save(
                    table(),
                    new State(new Look(begunAt, 0, false, problem, Map.of(), Map.of(), List.of()), null, null));
        }
    }

    /** @param listAgain books or notes any payout that was paid during the look, whose transactions the look lacks */
    void afterListing(Instant begunAt, ShopifyPayments shopify, Runnable listAgain) {
        Optional<Read<State>> saved = Optional.of(rows().looks().read(table()));
        State state = saved.get().value().orElse(new State(null, null, null));
        long basis = rows().books().read(table()).version();
        Predicate<Look> current = look -> isFresh(look) && look.booksPayouts() && look.basis() == basis;
        if (Optional.ofNullable(state.last()).filter(current).isPresent()) {
            return;
        }
        Optional<Look> resumed = Optional.ofNullable(state.underWay()).filter(current);
        Look look = resumed.or(() -> begun(begunAt, basis)).orElse(null);
        if (look == null) {
            return;
        }
        String next = resumed.isPresent() ? state.next() : null;
        // Each page is a call, which throws once the step's time is up.
        do {
            Page<BalanceTransaction> page = shopify.notPaidOut(step.shop().bookFrom(), next);
            look = with(
                    look,
                    page.map(given -> Movement.of(given, zone, step.shop().bookFrom()))
                            .items());
            next = page.next();
            if (next == null) {
                listAgain.run();
            }
            saved = saved.get()
                    .save(table(), next == null ? new State(look, null, null) : new State(state.last(), look, next));
        } while (next != null && saved.isPresent());
    }

    /** Each payment that has been open for a week is unknown until Shopify lists it. */
    private Optional<Look> begun(Instant begunAt, long basis) {
        var open = new OpenPayments(payouts.feeds(), step.domain());
        Days old = Days.upTo(LocalDate.ofInstant(begunAt, zone).minus(OPEN_FOR));
        return open.keepUp(step)
                ? Optional.of(new Look(begunAt, basis, true, null, Map.of(), Map.of(), open.onTheList(old)))
                : Optional.empty();
    }

    private Look with(Look look, List<Movement> waiting) {
        Set<String> payments = waiting.stream()
                .flatMap(moved -> Stream.ofNullable(moved.transactionId()))
                .collect(toSet());
        List<Movement> toBook =
                waiting.stream().filter(moved -> !moved.isReturnedMoney()).toList();
        Map<String, List<PayoutIndex.Mention>> known = payouts.index(step.domain())
                .find(toBook.stream().flatMap(PayoutIndex::keysFor).toList());
        var charges = new TreeMap<>(look.charges());
        var deductions = new TreeMap<>(look.deductions());
        // Those of a failed payout wait to be paid again, and are in the books already.
        toBook.stream()
                .filter(moved -> PayoutIndex.keysFor(moved)
                        .flatMap(key -> known.getOrDefault(key, List.of()).stream())
                        .noneMatch(mention -> hasBooked(mention, moved)))
                .forEach(moved ->
                        (moved.kind().isPayment() ? charges : deductions).merge(moved.date(), 1, Integer::sum));
        return new Look(
                look.begunAt(),
                look.basis(),
                true,
                null,
                charges,
                deductions,
                look.unknown().stream()
                        .filter(payment -> !payments.contains(payment.transactionId()))
                        .toList());
    }

    private static boolean hasBooked(PayoutIndex.Mention mention, Movement moved) {
        Movement booked = mention.item().moved();
        return (mention.payout().booking().stands() || mention.payout().isLeftToAPerson())
                && (booked.id() == null
                        ? booked.contents().equals(moved.contents())
                        : booked.id().equals(moved.id()));
    }

    /** Whether a new one would cover no further day. */
    private boolean isFresh(Look look) {
        return look.begunAt().isAfter(lastBackfill)
                && Sweep.lastDayCovered(look.begunAt(), zone).equals(Sweep.lastDayCovered(step.now(), zone));
    }

    private Table table() {
        return payouts.feeds().table();
    }

    private PayoutRows rows() {
        return PayoutRows.of(step.domain());
    }
}
