package dev.bookonce.practice.state;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The shop's account at Shopify Payments: what has moved in it, and which payout each movement went out in. */
public final class PaymentsAccount {
    private static final long FIRST_ID = 9_000_000_001L;

    public enum Status {
        SCHEDULED,
        PAID,
        FAILED
    }

    /**
     * @param source the order's transaction, if it is one
     * @param shares one for each order, where it covers several
     */
    public record Movement(
            String id,
            String type,
            Instant at,
            String currency,
            BigDecimal amount,
            BigDecimal fee,
            @Nullable String source,
            @Nullable String orderId,
            @Nullable String orderName,
            List<Movement> shares) {
        public BigDecimal net() {
            return amount.subtract(fee);
        }
    }

    /** @param net what Shopify says that it comes to */
    public record Payout(
            String id, Instant issuedAt, Status status, String currency, BigDecimal net, List<Movement> movements) {}

    private final Map<String, Movement> unpaid = new TreeMap<>();
    private final Map<String, Payout> payouts = new TreeMap<>();
    /** The single sums in which failed payouts came back, by payout id. */
    private final Map<String, Movement> returnedSums = new HashMap<>();

    private final List<Movement> ofTestMode = new ArrayList<>();
    private long nextId = FIRST_ID;
    private boolean exists = true;
    private volatile Runnable takeIn = () -> {};

    /** Sets the action that adds the orders' new payments and refunds to this account. */
    public void takesInBy(Runnable action) {
        takeIn = action;
    }

    public void takeIn() {
        takeIn.run();
    }

    public synchronized String newId() {
        return Long.toString(nextId++);
    }

    public synchronized void add(Movement movement) {
        unpaid.put(movement.id(), movement);
    }

    /** Adds a movement that is listed but never paid out. */
    public synchronized void addInTestMode(Movement movement) {
        ofTestMode.add(movement);
    }

    public synchronized List<Movement> ofTestMode() {
        return List.copyOf(ofTestMode);
    }

    public synchronized void remove(Movement movement) {
        unpaid.remove(movement.id());
    }

    public synchronized List<Movement> unpaid() {
        return List.copyOf(unpaid.values());
    }

    /** Stores a payout. If it has failed, its movements go into the next payout, or the one sum from {@link #returnsAs} does. */
    public synchronized void save(Payout payout) {
        List<Movement> its =
                returnedSums.containsKey(payout.id()) ? List.of(returnedSums.get(payout.id())) : payout.movements();
        its.forEach(movement ->
                unpaid.compute(movement.id(), (id, any) -> payout.status() == Status.FAILED ? movement : null));
        payouts.put(payout.id(), payout);
    }

    /** From now on, this is what the payout gives back when it fails. */
    public synchronized void returnsAs(String payoutId, Movement sum) {
        returnedSums.put(payoutId, sum);
    }

    /** Whether the payout's movements are still listed as belonging to it. */
    public synchronized boolean keepsItsMovements(Payout payout) {
        return payout.status() != Status.FAILED || returnedSums.containsKey(payout.id());
    }

    public synchronized Payout payout(String id) {
        return requireNonNull(payouts.get(id), id);
    }

    /** Oldest first. */
    public synchronized List<Payout> payouts() {
        return List.copyOf(payouts.values());
    }

    public synchronized boolean exists() {
        return exists;
    }

    public synchronized void close() {
        exists = false;
    }
}
