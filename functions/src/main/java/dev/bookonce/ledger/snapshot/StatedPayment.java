package dev.bookonce.ledger.snapshot;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One order's part of a payment that the shop lists.
 *
 * @param amount negative for money that went out
 * @param reference the gateway's
 */
public record StatedPayment(
        String id,
        Instant at,
        BigDecimal amount,
        StatedOrder.Gateway gateway,
        @Nullable String reference) {}
