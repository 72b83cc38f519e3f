package dev.bookonce.practice.state;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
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

    /** @param source the order's transaction, if it is one */
    public record Movement(
            String id,
            String type,
            Instant at,
            String currency,
            BigDecimal amount,
            BigDecimal fee,
            @Nullable String source,
            @Nullable String orderId,
            @Nullable String orderName) {
        public BigDecimal net() {
            return amount.subtract(fee);
        }
    }

    /** @param net what Shopify says that it comes to */
    public record Payout(
            String id, Instant issuedAt, Status status, String currency, BigDecimal net, List<Movement> movements) {}

    private final Map<String, Movement> unpaid = new TreeMap<>();
    private final Map<String, Payout> payouts = new TreeMap<>();
    private long nextId = FIRST_ID;
    private boolean exists = true;

    public synchronized String newId() {
        return Long.toString(nextId++);
    }

    public synchronized void add(Movement movement) {
        unpaid.put(movement.id(), movement);
    }

    public synchronized List<Movement> unpaid() {
        return List.copyOf(unpaid.values());
    }

    /** A failed payout gives its movements back, for the next. */
    public synchronized void save(Payout payout) {
        payout.movements()
                .forEach(movement ->
                        unpaid.compute(movement.id(), (id, any) -> payout.status() == Status.FAILED ? movement : null));
        payouts.put(payout.id(), payout);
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
