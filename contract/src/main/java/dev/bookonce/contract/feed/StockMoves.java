package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.LocalDate;
import java.util.List;

/** What one entry moves. */
public record StockMoves(LocalDate date, List<StockMove> moves) {
    /** The day of the event itself, which is its date. */
    @JsonProperty
    public LocalDate happenedOn() {
        return date;
    }
}
