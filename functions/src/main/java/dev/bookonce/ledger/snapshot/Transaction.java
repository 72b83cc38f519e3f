package dev.bookonce.ledger.snapshot;

import dev.bookonce.contract.feed.PaidBy;
import dev.bookonce.contract.feed.Payment;
import dev.bookonce.ledger.money.Money;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An attempt to move money.
 *
 * @param manual whether a person recorded it, as for a bank transfer
 * @param rounding cash rounding: what the till took or gave beyond the amount
 */
@RecordBuilder
public record Transaction(
        String id,
        Kind kind,
        State state,
        @Nullable String gateway,
        Payment.Tender tender,
        PaidBy means,
        boolean manual,
        Instant at,
        Money amount,
        Money shopAmount,
        Money rounding,
        @Nullable String reference)
        implements TransactionBuilder.With {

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

    Transaction retimed(UnaryOperator<Instant> time) {
        return withAt(time.apply(at));
    }
}
