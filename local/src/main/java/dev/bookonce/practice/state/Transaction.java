package dev.bookonce.practice.state;

import java.math.BigDecimal;
import java.time.Instant;

/** An attempt to move money, with the exchange rate of its day and what the till took beyond the amount. */
public record Transaction(
        String id,
        Kind kind,
        Status status,
        String gateway,
        BigDecimal amount,
        BigDecimal rate,
        Instant at,
        BigDecimal rounding) {
    public enum Kind {
        AUTHORIZATION,
        CAPTURE,
        SALE,
        REFUND,
        VOID
    }

    public enum Status {
        SUCCESS,
        PENDING,
        FAILURE
    }

    public Transaction with(Status newStatus) {
        return new Transaction(id, kind, newStatus, gateway, amount, rate, at, rounding);
    }

    public boolean isPayment() {
        return status == Status.SUCCESS && (kind == Kind.SALE || kind == Kind.CAPTURE);
    }

    public boolean isRefund(Status wanted) {
        return kind == Kind.REFUND && status == wanted;
    }
}
