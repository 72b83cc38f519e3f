package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of Shopify's sales ledger: a placement, an edit, a refund or a return. */
public record Agreement(
        String id,
        Instant at,
        @Nullable String refundId,
        @Nullable String returnId,
        List<Sale> sales) {}
