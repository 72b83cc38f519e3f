package dev.bookonce.ledger.snapshot;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The sales that one event added to the platform's ledger: a placement, an edit, a refund or a return. */
@RecordBuilder
public record Agreement(
        String id,
        Instant at,
        @Nullable String refundId,
        @Nullable String returnId,
        List<Sale> sales) implements AgreementBuilder.With {
    Agreement retimed(UnaryOperator<Instant> time) {
        return withAt(time.apply(at));
    }
}
