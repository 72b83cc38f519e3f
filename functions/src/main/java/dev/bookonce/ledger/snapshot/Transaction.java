package dev.bookonce.ledger.snapshot;

import dev.bookonce.ledger.money.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An attempt to move money. */
public record Transaction(
        String id, Kind kind, State state, @Nullable String gateway, Instant at, Money amount, Money shopAmount) {

    public enum Kind {
        /** A sale or a capture. */
        PAYMENT,
        /** A refund, or the change given for cash. */
        REFUND,
        /** An authorisation, a void or the like, which moves nothing. */
        OTHER
    }

    public enum State {
        SUCCEEDED,
        PENDING,
        FAILED
    }

    public boolean succeeded() {
        return state == State.SUCCEEDED;
    }

    /** Positive for money that comes in. */
    public Money signed() {
        return kind == Kind.REFUND ? amount.negate() : amount;
    }
}
