package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Page;
import dev.bookonce.feed.Days;
import dev.bookonce.jobs.JobStep;
import dev.bookonce.jobs.Scan;
import dev.bookonce.jobs.Sweep;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.table.Read;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a "look": asks Shopify Payments what it has not paid out, once a day and after each payout. A month is unfinished
 * while that list has one of its chargebacks. A payment that is neither on the list nor in a payout will never be paid out.
 *
 * @param lastBackfill a look counts only if it began after this time
 */
record PayoutLooks(PayoutRepository payouts, JobStep step, ZoneId zone, Instant lastBackfill) {
    private static final Period OPEN_FOR = Period.ofWeeks(1);

    /**
     * @param begunAt when the listing of payouts that preceded the look began
     * @param basis the version of the {@link PayoutBooks} that the look was made against
     * @param booksPayouts false for a shop without Shopify Payments, or without its scopes
     * @param problem why the payouts could not be read
     * @param charges for each day, how many payments and refunds are in no booked payout, whether or not the books have them
     * @param deductions the same count of chargebacks, fees and the like
     * @param unknown the payments that have been open for a week, and that the platform does not have waiting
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

    ShopAnswer<?> withoutPayouts(Instant begunAt, @Nullable String problem) {
        Read<State> read = payouts.rows().looks().read(payouts.table());
        Look last = read.value().map(State::last).orElse(null);
        if (last == null || !isFresh(last) || last.booksPayouts() || !Objects.equals(problem, last.problem())) {
            var look = new Look(begunAt, 0, false, problem, Map.of(), Map.of(), List.of());
            read.save(payouts.table(), new State(look, null, null));
        }
        return ShopAnswer.DONE;
    }

    /** @param listAgain books or notes any payout that was paid during the look, since the look lacks its transactions */
    ShopAnswer<?> afterListing(Instant begunAt, Supplier<ShopAnswer<?>> listAgain) {
        var scan = new Scan<>(payouts.table(), payouts.rows().looks());
        State state = scan.place().orElse(new State(null, null, null));
        long basis = payouts.books().version();
        Predicate<@Nullable Look> current =
                look -> look != null && isFresh(look) && look.booksPayouts() && look.basis() == basis;
        if (current.test(state.last())) {
            return ShopAnswer.DONE;
        }
        Function<State, ShopAnswer<?>> lookFrom = from -> scan.run(from, step::hasTime, at -> nextPage(at, listAgain));
        if (current.test(state.underWay())) {
            return lookFrom.apply(state);
        }
        var open = new OpenPayments(payouts.table(), payouts.feeds(), step.domain());
        // Each payment that has been open for a week counts as unknown until the shop lists it.
        Days old = Days.upTo(LocalDate.ofInstant(begunAt, zone).minus(OPEN_FOR));
        Supplier<Look> begun = () -> new Look(begunAt, basis, true, null, Map.of(), Map.of(), open.onTheList(old));
        return open.keepUp(step::hasTime)
                .then(upToDate ->
                        upToDate ? lookFrom.apply(new State(state.last(), begun.get(), null)) : ShopAnswer.DONE);
    }

    private ShopAnswer<Scan.Step<State>> nextPage(State at, Supplier<ShopAnswer<?>> listAgain) {
        Instant bookFrom = step.shop().bookFrom();
        return step.api().payouts().notPaidOut(bookFrom, at.next()).flatMap(page -> {
            Page<Movement> waiting = page.map(given -> Movement.of(given, zone, bookFrom));
            Look look = with(requireNonNull(at.underWay()), waiting.items());
            return page.next() != null
                    ? ShopAnswer.of(Scan.Step.to(new State(at.last(), look, page.next()), false))
                    : listAgain.get().map(listed -> Scan.Step.to(new State(look, null, null), true));
        });
    }

    private Look with(Look look, List<Movement> waiting) {
        Set<String> payments = waiting.stream()
                .flatMap(moved -> Stream.ofNullable(moved.transactionId()))
                .collect(toSet());
        List<Movement> toBook =
                waiting.stream().filter(moved -> !moved.isReturnedMoney()).toList();
        Map<String, List<PayoutIndex.Mention>> known = payouts.index()
                .find(toBook.stream().flatMap(PayoutIndex::keysFor).toList());
        var charges = new TreeMap<>(look.charges());
        var deductions = new TreeMap<>(look.deductions());
        // A failed payout's transactions are listed as waiting, but are already in the books.
        toBook.stream()
                .filter(moved -> PayoutIndex.keysFor(moved)
                        .flatMap(key -> known.getOrDefault(key, List.of()).stream())
                        .noneMatch(mention -> hasBooked(mention, moved)))
                .forEach(moved ->
                        (moved.kind().isPayment() ? charges : deductions).merge(moved.date(), 1, Integer::sum));
        List<OpenPayment> unknown = look.unknown().stream()
                .filter(payment -> !payments.contains(payment.transactionId()))
                .toList();
        return new Look(look.begunAt(), look.basis(), true, null, charges, deductions, unknown);
    }

    private static boolean hasBooked(PayoutIndex.Mention mention, Movement moved) {
        Movement booked = mention.item().moved();
        return (mention.payout().booking().stands() || mention.payout().isLeftToAPerson())
                && (booked.id() == null
                        ? booked.contents().equals(moved.contents())
                        : booked.id().equals(moved.id()));
    }

    /** Whether a new look would cover no further day. */
    private boolean isFresh(Look look) {
        return look.begunAt().isAfter(lastBackfill)
                && Sweep.lastDayCovered(look.begunAt(), zone).equals(Sweep.lastDayCovered(step.now(), zone));
    }
}
