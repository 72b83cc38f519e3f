package dev.bookonce.ledger.snapshot;

import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One page of Shopify's sales ledger: a placement, an edit, a refund or a return. */
public record Agreement(
        String id,
        Instant at,
        @Nullable String refundId,
        @Nullable String returnId,
        List<Sale> sales) {
    Agreement retimed(UnaryOperator<Instant> time) {
        return new Agreement(id, time.apply(at), refundId, returnId, sales);
    }
}
