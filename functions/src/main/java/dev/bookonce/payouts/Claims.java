package dev.bookonce.payouts;

import static dev.bookonce.payouts.Clearing.ratio;
import static dev.bookonce.support.Amounts.sum;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.bookonce.contract.feed.Payment;
import dev.bookonce.orders.store.KnownOrder;
import dev.bookonce.orders.store.LastRead;
import dev.bookonce.payouts.Matching.Match;
import dev.bookonce.payouts.PayoutBooks.Returned;
import dev.bookonce.payouts.PayoutIndex.Mention;
import dev.bookonce.storefront.PayoutSource.Listed;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Judges a page of a payout's transactions by what earlier payouts have booked. A payment is cleared once, by one transaction
 * or by several that add up to it, and what a failed payout has booked is only transferred again.
 */
final class Claims {

    /** The tolerance in a foreign-currency payout that has too few payments to show its own rate. */
    private static final BigDecimal ROUGH_RATE_ERRS_BY = new BigDecimal("0.25");

    private static final int FEWEST_TO_TELL_A_RATE = 3;

    private final PayoutRow row;
    private final Listed payout;
    private final PayoutBooks books;
    private final List<Match> page;
    private final Map<String, List<Mention>> earlier;
    private final List<Returned> unclaimed;

    /** For each payment, the rate at which this page's transactions would equal the whole payment. */
    private final Map<Payment, BigDecimal> ratesIfWhole = new HashMap<>();

    private final Optional<BigDecimal> rateOfThePage;

    /** @param row the payout's row, counting only the parts before this page */
    Claims(PayoutIndex index, PayoutBooks books, Listed payout, PayoutRow row, List<Match> page) {
        this.row = row;
        this.payout = payout;
        this.books = books;
        this.page = page;
        earlier = index.find(page.stream().flatMap(this::keys).toList());
        earlier.values()
                .forEach(mentions -> mentions.removeIf(mention -> isOwn(mention)
                        ? mention.part() >= row.reading().parts()
                        : !mention.payout().booking().stands()));
        unclaimed = new ArrayList<>(books.returned());
        unclaimed.removeIf(money -> !money.currency().equals(currency()));
        page.stream()
                .filter(match -> match.payment() != null)
                .collect(toMap(
                        match -> requireNonNull(match.payment()),
                        match -> match.moved().amount(),
                        BigDecimal::add))
                .forEach((payment, amount) -> ratesIfWhole.put(payment, ratio(payment.moved(), amount)));
        // Nearly every charge covers its whole payment, so the median rate is the day's rate.
        rateOfThePage = ratesIfWhole.values().stream()
                .sorted()
                .skip(ratesIfWhole.size() / 2)
                .findFirst()
                .filter(middle -> ratesIfWhole.size() >= FEWEST_TO_TELL_A_RATE);
    }

    List<PayoutItem> items() {
        var items = new ArrayList<PayoutItem>();
        for (Match match : page) {
            for (PayoutItem item : judged(match)) {
                var mention = new Mention(row, row.reading().parts(), item);
                earlier.computeIfAbsent(PayoutIndex.keyOf(item.moved()), key -> new ArrayList<>())
                        .add(mention);
                items.add(item);
            }
        }
        return items;
    }

    private List<PayoutItem> judged(Match match) {
        Movement moved = match.moved();
        Optional<PayoutItem> again = bookedBefore(moved, before -> isSame(match, before));
        if (again.isPresent()) {
            return List.of(again.get());
        }
        if (moved.isReturnedMoney()) {
            return returned(moved);
        }
        return List.of(
                match.isPaidIn(payout.shopCurrency())
                        ? clearing(moved, requireNonNull(match.payment()))
                        : PayoutItem.plain(moved, moved.kind().isPayment() ? null : rateOfItsOrder(match)));
    }

    /** Format 2 has no ids, and two shipping labels can look alike, so there equal contents count only if the payout failed. */
    private boolean isSame(Match match, Mention before) {
        Movement moved = match.moved();
        Movement other = before.item().moved();
        if (other.id() != null && other.id().equals(moved.id())) {
            return true;
        }
        boolean unmatched = moved.kind().isPayment() && moved.transactionId() != null && match.payment() == null;
        return (unmatched || (other.id() == null && hasFailed(before)))
                && other.contents().equals(moved.contents());
    }

    /** The last payout that had the transaction decides, since a payout that pays it again can fail too. */
    private Optional<PayoutItem> bookedBefore(Movement moved, Predicate<Mention> same) {
        return PayoutIndex.keysFor(moved)
                .flatMap(this::mentions)
                .filter(before -> !isOwn(before) && same.test(before))
                .max(Comparator.comparing(
                        before -> before.payout().booking().entries().get(0)))
                .map(last -> hasFailed(last)
                        ? PayoutItem.repeatedFrom(last.payout().id(), moved)
                        : PayoutItem.claimedAlready(last.payout().id(), moved));
    }

    /** A returned sum can be the money of one failed payout, or of all failed payouts together. */
    private List<PayoutItem> returned(Movement sum) {
        Optional<Returned> one = unclaimed.stream()
                .filter(money -> money.amount().compareTo(sum.amount()) == 0)
                .findFirst();
        if (one.isPresent()) {
            unclaimed.remove(one.get());
            return List.of(PayoutItem.returnedFrom(one.get().payoutId(), sum));
        }
        if (unclaimed.isEmpty() || sum(unclaimed.stream().map(Returned::amount)).compareTo(sum.amount()) != 0) {
            return List.of(PayoutItem.plain(sum, null));
        }
        var shares = new ArrayList<PayoutItem>();
        for (Returned money : unclaimed) {
            shares.add(PayoutItem.returnedFrom(
                    money.payoutId(), sum.share(money.amount(), shares.isEmpty() ? sum.fee() : BigDecimal.ZERO)));
        }
        unclaimed.clear();
        return shares;
    }

    private PayoutItem clearing(Movement moved, Payment payment) {
        List<Mention> claims = claimsOn(payment);
        BigDecimal before = sum(claims.stream().map(claim -> claim.item().amount()));
        BigDecimal cleared = sum(claims.stream().map(Claims::worth));
        BigDecimal rate = rate(payment, before, cleared);
        BigDecimal tolerance = payment.currency().equals(currency())
                ? BigDecimal.ZERO
                : isForeign() && rateOfThePage.isEmpty() ? ROUGH_RATE_ERRS_BY : Clearing.RATE_MOVES_BY;

        return new Clearing(payment, before, cleared)
                .worthOf(moved.amount(), rate, tolerance)
                .map(worth ->
                        PayoutItem.clearing(moved, payment, worth, isForeign() && worth.signum() == 0 ? rate : null))
                // The platform may give a failed payout's transactions new ids.
                .or(() -> bookedBefore(
                        moved, claim -> claim.item().moved().contents().equals(moved.contents())))
                .orElseGet(() -> PayoutItem.claimedAlready(
                        claims.get(claims.size() - 1).payout().id(), moved));
    }

    /** What one unit of the payout's currency is worth in the shop's currency, for this payment. */
    private BigDecimal rate(Payment payment, BigDecimal claimedBefore, BigDecimal clearedBefore) {
        if (payment.currency().equals(currency())) {
            return ratio(payment.moved(), payment.amount());
        }
        if (!isForeign()) {
            return BigDecimal.ONE;
        }
        if (claimedBefore.signum() != 0) {
            return ratio(clearedBefore, claimedBefore);
        }
        return rateOfThePage
                .or(() -> books.roughRate(currency(), payout.date()))
                .orElseGet(() -> requireNonNull(ratesIfWhole.get(payment)));
    }

    /** The rate on the order's documents or, if the order was sold in another currency, the rate it was paid out at. */
    private @Nullable BigDecimal rateOfItsOrder(Match match) {
        KnownOrder order = match.order();
        if (!isForeign() || order == null) {
            return null;
        }
        LastRead read = order.lastRead();
        if (read != null && read.currency().equals(currency())) {
            return order.booked().basis().rate();
        }
        return match.payments().stream()
                .flatMap(payment -> claimsOn(payment).stream())
                .filter(claim -> claim.item().payment() != null
                        && claim.payout().heading().currency().equals(currency()))
                .findFirst()
                .map(claim -> ratio(worth(claim), claim.item().amount()))
                .orElse(null);
    }

    /** A charge is a claim on its payment even if it was paid out before the payment was booked. */
    private List<Mention> claimsOn(Payment payment) {
        return mentions(PayoutIndex.ofPayment(payment.transactionId()))
                .filter(claim -> claim.item().isPayment())
                .toList();
    }

    private static BigDecimal worth(Mention claim) {
        PayoutItem item = claim.item();
        return item.payment() == null ? item.amount() : item.payment().worth();
    }

    private Stream<String> keys(Match match) {
        List<Payment> payments = isForeign() && !match.moved().kind().isPayment() ? match.payments() : List.of();
        Stream<String> ofPayments =
                payments.stream().map(Payment::transactionId).map(PayoutIndex::ofPayment);
        return Stream.concat(PayoutIndex.keysFor(match.moved()), ofPayments);
    }

    private Stream<Mention> mentions(String key) {
        return earlier.getOrDefault(key, List.of()).stream();
    }

    private boolean hasFailed(Mention mention) {
        return books.returnedOf(mention.payout().id()).isPresent();
    }

    private boolean isOwn(Mention mention) {
        return mention.payout().id().equals(row.id());
    }

    private String currency() {
        return payout.net().currency();
    }

    private boolean isForeign() {
        return !currency().equals(payout.shopCurrency());
    }
}
