package dev.bookonce.ledger.history;

import java.time.Instant;

/**
 * The moment at which an order fell due, that is, became ready for its invoice.
 *
 * @param changes how many of its changes had happened by then
 */
public record Due(int changes, Instant at) {}
