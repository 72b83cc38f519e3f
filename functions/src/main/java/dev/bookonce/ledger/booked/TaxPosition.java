package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.contract.feed.TaxTreatment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an order's documents are taxed, which the first of them fixes, and what they come to at each rate.
 *
 * @param exemption why the order as a whole bears no tax, if the platform gave a reason
 * @param begunInFormat1 whether its first invoice is of format 1; see {@link #conventions}
 * @param route null if its first invoice is of format 1 or 2, whose rows have no class
 * @param rows invoices less credit notes
 */
@RecordBuilder
public record TaxPosition(
        @Nullable Supply supply,
        @Nullable TaxTreatment exemption,
        boolean begunInFormat1,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Route route,
        List<TaxTotal> rows)
        implements TaxPositionBuilder.With {
    /** For an order that has no document yet. */
    public static TaxPosition first(@Nullable Supply supply, @Nullable TaxTreatment exemption, Route route) {
        return new TaxPosition(supply, exemption, false, route, List.of());
    }

    public TaxConventions conventions() {
        if (route != null) {
            return TaxConventions.CURRENT;
        }
        return begunInFormat1 ? TaxConventions.FORMAT_1 : TaxConventions.FORMAT_2;
    }

    public TaxPosition plus(Document document) {
        Stream<TaxTotal> more = document.figures().breakdown().stream()
                .map(row -> row.signed(document.heading().kind()));
        return withRows(TaxTotal.netted(Stream.concat(rows.stream(), more)));
    }
}
