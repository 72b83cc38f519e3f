package dev.bookonce.practice;

import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.PaymentsAccount;
import dev.bookonce.practice.state.PaymentsAccount.Movement;
import dev.bookonce.practice.state.PaymentsAccount.Payout;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.practice.state.ShopDetails;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shopify Payments in the practice shop: {@code shop.payments().payOut()}. It takes in the orders' card payments and refunds
 * whenever it is used or asked what it has not paid out.
 */
public final class PracticePayments {

    private static final String CHARGEBACK_FEE = "15.00";

    public static final String SHOP_CASH = "shop_cash";

    private final BackOffice office;

    private final PaymentsAccount account;
    private final Set<String> gateways = new HashSet<>(Set.of(Till.CARD));
    private final Takings takings;

    PracticePayments(BackOffice office, ShopDetails details, PaymentsAccount account) {
        this.office = office;
        takings = new Takings(office, details);
        this.account = account;
        account.takesInBy(this::takeIn);
    }

    /** Makes this a shop that has never set up Shopify Payments. */
    public void close() {
        account.close();
    }

    /** From now on payouts are in this currency. The rate is what one unit of the shop's currency brings. */
    public synchronized PracticePayments payOutIn(String currency, String rate) {
        takeIn();
        takings.payOutIn(currency);
        return convertingAt(rate);
    }

    /** Payments and refunds that are not yet in the account enter it at their order's amount times this rate. */
    public synchronized PracticePayments convertingAt(String rate) {
        takings.convertAt(new BigDecimal(rate));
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

    /** Adds a movement that belongs to an order, such as withheld tax. */
    public PracticePayments add(String type, String amount, PracticeOrder order) {
        return add(type, new BigDecimal(amount), BigDecimal.ZERO, order.state());
    }

    /** Adds a charge of this amount for the order's first payment, in place of the usual charge. */
    public synchronized PracticePayments charge(PracticeOrder order, String amount) {
        Transaction payment = order.state().account().movements().get(0);
        account.add(takings.takeIn(order.state(), payment, new BigDecimal(amount), account.newId()));
        return this;
    }

    /** A charge for the order's first payment, made while Shopify Payments is in test mode. */
    public PracticePayments chargeInTestMode(PracticeOrder order) {
        Transaction payment = order.state().account().movements().get(0);
        account.addInTestMode(takings.movement(order.state(), payment, payment.amount(), account.newId()));
        return this;
    }

    /** One credit for all that has been paid with Shop Cash since the last, and one debit for all that was refunded to it. */
    public synchronized PracticePayments creditShopCash() {
        List<Movement> shares = takings.takeInNew(SHOP_CASH::equals, () -> "");
        Map.of("CHARGE", "SHOP_CASH_CREDIT", "REFUND", "SHOP_CASH_REFUND_DEBIT").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(type -> {
                    List<Movement> some = shares.stream()
                            .filter(share -> share.type().equals(type.getKey()))
                            .toList();
                    if (!some.isEmpty()) {
                        account.add(new Movement(
                                account.newId(),
                                type.getValue(),
                                office.now(),
                                takings.currency(),
                                sum(some.stream().map(Movement::amount)),
                                sum(some.stream().map(Movement::fee)),
                                null,
                                null,
                                null,
                                some));
                    }
                });
        return this;
    }

    public PracticePayments chargeback(PracticeOrder order, String amount) {
        return add(
                "DISPUTE_WITHDRAWAL", new BigDecimal(amount).negate(), new BigDecimal(CHARGEBACK_FEE), order.state());
    }

    /** The shop wins the chargeback, so the money and the fee come back. */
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

    /** Like {@link #payOut}, but the payout stays unpaid until it is {@linkplain #mark marked} as paid. */
    public String schedulePayout() {
        return issue(Instant.MAX, Status.SCHEDULED);
    }

    private synchronized String issue(Instant moment, Status status) {
        takeIn();
        List<Movement> movements = account.unpaid().stream()
                .filter(each -> !each.at().isAfter(moment) && each.currency().equals(takings.currency()))
                .toList();
        var payout = new Payout(
                account.newId(),
                office.now(),
                status,
                takings.currency(),
                sum(movements.stream().map(Movement::net)),
                movements);
        account.save(payout);
        return payout.id();
    }

    public synchronized void mark(String payoutId, Status status) {
        Payout was = account.payout(payoutId);
        account.save(new Payout(was.id(), was.issuedAt(), status, was.currency(), was.net(), was.movements()));
    }

    /** Makes the payout fail. It keeps its transactions, and its money comes back as one {@code TRANSFER_FAILURE}. */
    public synchronized void failAsOneSum(String payoutId) {
        Payout payout = account.payout(payoutId);
        account.returnsAs(
                payoutId,
                new Movement(
                        account.newId(),
                        "TRANSFER_FAILURE",
                        office.now(),
                        payout.currency(),
                        payout.net(),
                        takings.rounded(BigDecimal.ZERO),
                        null,
                        null,
                        null,
                        List.of()));
        mark(payoutId, Status.FAILED);
    }

    /** Takes movements that are in no payout out of the account, as if Shopify had never had them. */
    public synchronized void forget(Predicate<Movement> which) {
        takeIn();
        account.unpaid().stream().filter(which).forEach(account::remove);
    }

    /** Lists this payout's transactions in the next payout too, though this one has not failed. */
    public synchronized void repeat(String payoutId) {
        account.payout(payoutId).movements().forEach(account::add);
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

    /** The movements that come from orders' payments and refunds, paid out or not. */
    public synchronized List<Movement> payments() {
        takeIn();
        return takings.all();
    }

    /** The payments and refunds that are in no payout that was paid, before their fees. */
    public synchronized BigDecimal notPaidOut() {
        takeIn();
        return sum(Stream.concat(
                        account.unpaid().stream(),
                        account.payouts().stream()
                                .filter(payout -> payout.status() == Status.SCHEDULED)
                                .flatMap(payout -> payout.movements().stream()))
                .filter(each -> each.source() != null)
                .map(Movement::amount));
    }

    /** All that has moved in the account, each once and paid out or not. */
    public synchronized List<Movement> movements() {
        takeIn();
        return Stream.concat(
                        account.unpaid().stream(),
                        account.payouts().stream().flatMap(payout -> payout.movements().stream()))
                .distinct()
                .toList();
    }

    private synchronized PracticePayments add(
            String type, BigDecimal amount, BigDecimal fee, @Nullable OrderState order) {
        account.add(new Movement(
                account.newId(),
                type,
                office.now(),
                takings.currency(),
                takings.rounded(amount),
                takings.rounded(fee),
                null,
                order == null ? null : order.id(),
                order == null ? null : order.origin().name(),
                List.of()));
        return this;
    }

    private synchronized void takeIn() {
        takings.takeInNew(gateways::contains, account::newId).forEach(account::add);
    }

    private BigDecimal sum(Stream<BigDecimal> amounts) {
        return amounts.reduce(takings.rounded(BigDecimal.ZERO), BigDecimal::add);
    }
}
