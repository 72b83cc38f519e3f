package dev.bookonce.contract.feed;
import java.util.List;
import java.time.LocalDate;

/** What one entry moves. */
public record StockMoves(LocalDate date, List<StockMove> moves) {}
