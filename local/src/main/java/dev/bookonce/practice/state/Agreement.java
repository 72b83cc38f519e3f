package dev.bookonce.practice.state;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sales of one placement, edit, refund or return.
 *
 * @param subjectId the id of the refund or the return
 */
public record Agreement(
        String id,
        Reason reason,
        Instant happenedAt,
        @Nullable String subjectId,
        List<Sale> sales) {
    public enum Reason {
        ORDER,
        ORDER_EDIT,
        REFUND,
        RETURN
    }

    public Agreement {
        sales = List.copyOf(sales);
    }

    public Agreement withSales(List<Sale> newSales) {
        return new Agreement(id, reason, happenedAt, subjectId, newSales);
    }

    public Agreement plus(Sale sale) {
        return withSales(Stream.concat(sales.stream(), Stream.of(sale)).toList());
    }
}
