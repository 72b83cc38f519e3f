package dev.bookonce.practice.state;

/** A chargeback. It is settled in the shop's payouts, and leaves the order's sales and transactions alone. */
public record Dispute(String id, Status status) {
    public enum Status {
        NEEDS_RESPONSE,
        LOST,
        WON
    }
}
