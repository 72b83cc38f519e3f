package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one entry moves.
 *
 * @param happenedOn its date, unless that day was closed
 */
public record StockMoves(
        LocalDate date, List<StockMove> moves, @Nullable LocalDate happenedOn) {
    public StockMoves {
        happenedOn = requireNonNullElse(happenedOn, date);
    }
}
