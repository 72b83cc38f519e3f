package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order's line in the held or the waiting list. */
public record OutstandingOrder(
        String orderId,
        @Nullable String name,
        @Nullable String reason,
        @Nullable String nextStep,
        Instant since,
        Instant due,
        List<HoldView> holds) {}
