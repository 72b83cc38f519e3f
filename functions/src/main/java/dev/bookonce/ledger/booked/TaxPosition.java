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
 * @param exemption why the order as a whole bears no tax, if Shopify gave a reason
 * @param begunInFormat1 its first invoice gave each tax the whole line as its base, and named no remitter and no
 *     exemption. Later documents do the same, so that they reverse it row by row
 * @param route null if its first invoice was of format 1 or 2. That knew no class, no merchant of record and no gift card's face
 *     value, and later documents do not either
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
    public boolean begunBeforeFormat3() {
        return route == null;
    }

    public TaxPosition plus(Document document) {
        Stream<TaxTotal> more = document.figures().breakdown().stream()
                .map(row -> row.signed(document.heading().kind()));
        return withRows(TaxTotal.netted(Stream.concat(rows.stream(), more)));
    }
}
