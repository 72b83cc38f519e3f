package dev.bookonce.contract.feed;

import java.time.LocalDate;
import java.util.List;

/** What one entry moves. */
public record StockMoves(LocalDate date, List<StockMove> moves) {}
