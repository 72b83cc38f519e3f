package dev.bookonce.ledger.stock;

import dev.bookonce.contract.feed.StockMove;
import java.time.Instant;

/** A move, and when it happened. */
record StockEvent(Instant at, StockMove move) {}
