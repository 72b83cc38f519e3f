package dev.bookonce.practice;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.PaymentsAccount.Payout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Storefront;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shopify Payments in the practice shop: {@code shop.payments().payOut()}. It takes in the orders' card payments and refunds
 * whenever it is used, at a fee of 2.9% and 0.30.
 */
public final class PracticePayments {
    private static final BigDecimal FEE_RATE = new BigDecimal("0.029");
    private static final BigDecimal FEE_FIXED = new BigDecimal("0.30");
    private static final String CHARGEBACK_FEE = "15.00";

    private final BackOffice office;
    private final Storefront storefront;
    private final PaymentsAccount account;
    private final Set<String> gateways = new HashSet<>(Set.of(Till.CARD));
    private final Map<String, Movement> takenIn = new TreeMap<>();
    private @Nullable String payoutCurrency;
    private BigDecimal payoutRate = BigDecimal.ONE;

    PracticePayments(BackOffice office, Storefront storefront, PaymentsAccount account) {
        this.office = office;
        this.storefront = storefront;
        this.account = account;
    }

    /** As for a shop that has never set it up. */
    public void close() {
        account.close();
    }

    /** From now on, one unit of the shop's currency brings this much of that one. */
    public synchronized PracticePayments settleIn(String currency, String rate) {
        takeIn();
        payoutCurrency = currency;
        return convertingAt(rate);
    }

    /** Whatever has not been taken in yet brings this multiple of what its order says. */
    public synchronized PracticePayments convertingAt(String rate) {
        payoutRate = new BigDecimal(rate);
        return this;
    }

    /** The payments of this gateway are paid out too, as those of Shop Pay's instalments are. */
    public synchronized PracticePayments alsoPaying(String gateway) {
        gateways.add(gateway);
        return this;
    }

    /** A movement of one of Shopify's types, such as {@code RESERVED_FUNDS}. What adds to the payout is positive. */
    public PracticePayments add(String type, String amount) {
        return add(type, new BigDecimal(amount), BigDecimal.ZERO, null);
    }

    public PracticePayments chargeback(PracticeOrder order, String amount) {
        return add(
                "DISPUTE_WITHDRAWAL", new BigDecimal(amount).negate(), new BigDecimal(CHARGEBACK_FEE), order.state());
    }

    /** The money and the fee come back. */
    public PracticePayments winChargeback(PracticeOrder order, String amount) {
        return add("DISPUTE_REVERSAL", new BigDecimal(amount), new BigDecimal(CHARGEBACK_FEE).negate(), order.state());
    }

    /** Pays out all that is in no payout yet, and returns the payout's id. */
    public String payOut() {
        return payOutUpTo(Instant.MAX);
    }

    public String payOutUpTo(Instant moment) {
        return issue(moment, Status.PAID);
    }

    /** The same, but not paid until it is {@linkplain #mark marked} so. */
    public String schedulePayout() {
        return issue(Instant.MAX, Status.SCHEDULED);
    }

    private synchronized String issue(Instant moment, Status status) {
        takeIn();
        List<Movement> movements = account.unpaid().stream()
                .filter(each -> !each.at().isAfter(moment) && each.currency().equals(currency()))
                .toList();
        var payout = new Payout(
                account.newId(),
                office.now(),
                status,
                currency(),
                movements.stream().map(Movement::net).reduce(rounded(BigDecimal.ZERO), BigDecimal::add),
                movements);
        account.save(payout);
        return payout.id();
    }

    public synchronized void mark(String payoutId, Status status) {
        Payout was = account.payout(payoutId);
        account.save(new Payout(was.id(), was.issuedAt(), status, was.currency(), was.net(), was.movements()));
    }

    /** Shopify gives this as the payout's sum, whatever its transactions come to. */
    public synchronized void misstate(String payoutId, String net) {
        Payout was = account.payout(payoutId);
        account.save(new Payout(
                was.id(), was.issuedAt(), was.status(), was.currency(), new BigDecimal(net), was.movements()));
    }

    public List<Payout> payouts() {
        return account.payouts();
    }

    /** Every order's payment and refund that it has had, paid out or not. */
    public synchronized List<Movement> payments() {
        takeIn();
        return List.copyOf(takenIn.values());
    }

    /** The payments and refunds that are in no payout that was paid, before their fees. */
    public synchronized BigDecimal notPaidOut() {
        takeIn();
        return Stream.concat(
                        account.unpaid().stream(),
                        account.payouts().stream()
                                .filter(payout -> payout.status() == Status.SCHEDULED)
                                .flatMap(payout -> payout.movements().stream()))
                .filter(each -> each.source() != null)
                .map(Movement::amount)
                .reduce(rounded(BigDecimal.ZERO), BigDecimal::add);
    }

    private synchronized PracticePayments add(
            String type, BigDecimal amount, BigDecimal fee, @Nullable OrderState order) {
        account.add(new Movement(
                account.newId(),
                type,
                office.now(),
                currency(),
                rounded(amount),
                rounded(fee),
                null,
                order == null ? null : order.id(),
                order == null ? null : order.origin().name()));
        return this;
    }

    private void takeIn() {
        for (OrderState order : office.store().all()) {
            for (Transaction moved : order.account().movements()) {
                if (gateways.contains(moved.gateway())
                        && order.origin().source() != OrderState.Source.TEST
                        && !takenIn.containsKey(moved.id())) {
                    BigDecimal amount = rounded(order.origin()
                            .pricing()
                            .inShopCurrency(moved.amount(), moved.rate())
                            .multiply(payoutRate));
                    BigDecimal fee =
                            moved.isPayment() ? amount.multiply(FEE_RATE).add(FEE_FIXED) : BigDecimal.ZERO;
                    var movement = new Movement(
                            account.newId(),
                            moved.isPayment() ? "CHARGE" : "REFUND",
                            moved.at(),
                            currency(),
                            moved.isPayment() ? amount : amount.negate(),
                            rounded(fee),
                            moved.id(),
                            order.id(),
                            order.origin().name());
                    takenIn.put(moved.id(), movement);
                    account.add(movement);
                }
            }
        }
    }

    private String currency() {
        return requireNonNullElse(payoutCurrency, storefront.currency());
    }

    private BigDecimal rounded(BigDecimal amount) {
        return amount.setScale(Pricing.places(currency()), RoundingMode.HALF_UP);
    }
}
