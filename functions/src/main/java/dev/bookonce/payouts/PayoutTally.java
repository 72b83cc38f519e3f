package dev.bookonce.payouts;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.PayoutView;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.support.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A first pass over a payout's transactions, to find whether it can be booked and at what rate. Only a few are kept in memory. */
final class PayoutTally {
    private static final int MOST_UNMATCHED_KEPT = 100;
    private static final int MOST_AWAITED = 1000;

    private final String currency;
    private final String shopCurrency;
    private final RateSums ofPayments = new RateSums();
    private final RateSums ofOrders = new RateSums();
    private final List<PayoutView.Unmatched> firstUnmatched = new ArrayList<>();
    private final List<PayoutItem> lacking = new ArrayList<>();
    private final Set<String> indispensableOrders = new HashSet<>();
    private final Set<String> gatewaysOfCharges = new TreeSet<>();
    private final Map<String, BigDecimal> paidAgain = new TreeMap<>();
    private long count;
    private int unmatched;
    private boolean needsARate;
    private BigDecimal net = BigDecimal.ZERO;
    private BigDecimal returned = BigDecimal.ZERO;
    private LocalDate firstDay;
    private @Nullable PayoutItem claimedAlready;
    private @Nullable BigDecimal unexplainedSum;

    private static final class RateSums {
        private BigDecimal amount = BigDecimal.ZERO;
        private BigDecimal worth = BigDecimal.ZERO;

        void add(BigDecimal more, BigDecimal itsWorth) {
            amount = amount.add(more.abs());
            worth = worth.add(itsWorth.abs());
        }

        Optional<BigDecimal> rate() {
            return amount.signum() == 0 ? Optional.empty() : Optional.of(worth.divide(amount, MathContext.DECIMAL64));
        }
    }

    PayoutTally(PayoutIndex index, PayoutRow payout, String shopCurrency) {
        currency = payout.heading().currency();
        this.shopCurrency = shopCurrency;
        firstDay = payout.heading().date();
        index.forEachItem(payout, this::add);
    }

    boolean isEmpty() {
        return count == 0;
    }

    LocalDate firstDay() {
        return firstDay;
    }

    /** The platform states no rate for a foreign-currency payout, so the rate comes from its booked payments or orders. */
    Optional<BigDecimal> rate() {
        return currency.equals(shopCurrency)
                ? Optional.of(BigDecimal.ONE)
                : ofPayments.rate().or(ofOrders::rate);
    }

    PayoutRow.Unmatched unmatched() {
        return new PayoutRow.Unmatched(unmatched, List.copyOf(firstUnmatched));
    }

    /** The unmatched transactions that name an order, up to a limit. */
    List<PayoutItem> lacking() {
        return List.copyOf(lacking);
    }

    Stream<String> lackingOrders() {
        return lacking.stream()
                .map(item -> requireNonNull(item.moved().orderId()))
                .distinct();
    }

    /** Whether only that order's payment can tell which clearing account one of the transactions is for. */
    boolean cannotDoWithout(String orderId) {
        return indispensableOrders.contains(orderId);
    }

    PayoutBooks.Learnt learnt() {
        return new PayoutBooks.Learnt(
                gatewaysOfCharges, ofPayments.rate().filter(rate -> !currency.equals(shopCurrency)));
    }

    /** Another payout that already has one of these transactions. */
    Optional<String> rival() {
        return Optional.ofNullable(claimedAlready).map(PayoutItem::claimedBy);
    }

    /** Money that came back from a payout that the books do not have as failed. */
    Optional<BigDecimal> unexplainedSum() {
        return Optional.ofNullable(unexplainedSum);
    }

    /** Whether that is just what came back in it from failed payouts, as sums. */
    boolean paysAgain(BigDecimal sum) {
        return sum.signum() != 0 && returned.compareTo(sum) == 0;
    }

    /** Why the payout cannot be booked as it stands. */
    Optional<String> obstacle(Money stated, PayoutBooks books) {
        if (net.compareTo(stated.amount()) != 0) {
            return Optional.of(
                    "Its transactions come to " + named(net) + ", and the payout to " + named(stated.amount()) + ".");
        }
        if (claimedAlready != null) {
            Movement moved = claimedAlready.moved();
            return Optional.of("Its "
                    + Words.joined(
                            " for order ",
                            Words.label(moved.kind()) + " of " + named(moved.amount()),
                            moved.orderName())
                    + " has been booked already, with payout " + claimedAlready.claimedBy() + ".");
        }
        for (var again : paidAgain.entrySet()) {
            BigDecimal left = books.returnedOf(again.getKey())
                    .map(PayoutBooks.Returned::amount)
                    .orElse(BigDecimal.ZERO);
            int over = again.getValue().compareTo(left);
            if (over != 0 && over != -left.signum()) {
                return Optional.of("It pays " + named(again.getValue()) + " of the failed payout " + again.getKey()
                        + " again, of which " + named(left) + " is left.");
            }
        }
        return needsARate && rate().isEmpty()
                ? Optional.of("It is in " + currency + ", and has no booked payment or order to tell its worth in "
                        + shopCurrency + ".")
                : Optional.empty();
    }

    String named(BigDecimal amount) {
        return new Money(amount, currency).namedIn(currency);
    }

    private void add(PayoutItem item) {
        Movement moved = item.moved();
        count++;
        net = net.add(moved.net());
        returned = item.isReturnedMoney() ? returned.add(moved.amount()) : returned;
        if (!item.isReturnedMoney() && moved.date().isBefore(firstDay)) {
            firstDay = moved.date();
        }
        if (item.claimedBy() != null && claimedAlready == null) {
            claimedAlready = item;
        }
        if (item.failedPayout() != null) {
            paidAgain.merge(item.failedPayout(), item.amount(), BigDecimal::add);
        } else if (item.isReturnedMoney() && moved.amount().signum() != 0) {
            unexplainedSum = moved.amount();
        }
        needsARate |= item.failedPayout() == null && item.rate() == null;
        if (item.rate() != null) {
            ofOrders.add(moved.amount(), moved.amount().multiply(item.rate()));
        }
        if (item.payment() != null) {
            if (item.rate() == null) {
                ofPayments.add(moved.amount(), item.payment().worth());
            }
            // A promotion can clear a payment of any gateway, so only a charge shows that a gateway is paid out here.
            if (moved.type().equals("CHARGE")) {
                gatewaysOfCharges.add(item.gateway());
            }
        }
        if (item.isUnmatched()) {
            addUnmatched(item);
        }
    }

    private void addUnmatched(PayoutItem item) {
        Movement moved = item.moved();
        if (++unmatched <= MOST_UNMATCHED_KEPT) {
            firstUnmatched.add(new PayoutView.Unmatched(
                    moved.transactionId(), moved.orderId(), moved.orderName(), moved.date(), moved.amount()));
        }
        if (moved.orderId() != null && lacking.size() < MOST_AWAITED) {
            lacking.add(item);
            if (!moved.namesACardPayment()) {
                indispensableOrders.add(moved.orderId());
            }
        }
    }
}
