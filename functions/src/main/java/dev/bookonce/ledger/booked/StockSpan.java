package dev.bookonce.ledger.booked;

import java.time.Instant;

/** The times of the first and the last event whose stock has been booked. */
public record StockSpan(Instant first, Instant last) {
    public StockSpan with(StockSpan other) {
        return new StockSpan(
                first.isBefore(other.first) ? first : other.first, last.isAfter(other.last) ? last : other.last);
    }

    public boolean has(Instant moment) {
        return !moment.isBefore(first) && !moment.isAfter(last);
    }
}
