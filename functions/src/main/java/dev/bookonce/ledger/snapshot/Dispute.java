package dev.bookonce.ledger.snapshot;

/** A chargeback, or a bank's inquiry that may become one. The platform's order gives no amount for it. */
public record Dispute(String id, Status status) {

    public enum Status {
        OPEN,
        /** The customer has the money back. */
        LOST,
        WON
    }
}
