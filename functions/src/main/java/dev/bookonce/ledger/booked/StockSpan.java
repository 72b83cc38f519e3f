package dev.bookonce.ledger.booked;

import dev.bookonce.support.Bounds;
import java.time.Instant;

/** The times of the first and the last event whose stock has been booked. */
public record StockSpan(Instant first, Instant last) {
    public StockSpan with(StockSpan other) {
        return new StockSpan(Bounds.min(first, other.first), Bounds.max(last, other.last));
    }

    public boolean has(Instant moment) {
        return !moment.isBefore(first) && !moment.isAfter(last);
    }
}
