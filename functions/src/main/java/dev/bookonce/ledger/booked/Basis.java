package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.settings.InvoiceOn;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What earlier reads of an order established, and a later one cannot work out again.
 *
 * @param from the cut-over that it was booked under; moving {@code bookFrom} forward must unbook nothing
 * @param atCutOver the trigger that was in force at that cut-over
 * @param invoiceOn the trigger that it keeps, since it fell due under it or was booked by hand; null until then
 * @param rate units of the shop's currency for one of the customer's
 * @param buyerHash the platform's buyer when the first document was issued, or when a person last corrected the buyer
 * @param changedBuyerHash the platform's buyer, while it has changed and no person has corrected the invoice since
 * @param unbalancedSince when its sales were first seen not to add up
 * @param imported it was brought into the platform after the cut-over, dated before it
 * @param uninvoicedSince when money was first taken or goods shipped, while it has no invoice
 * @param owedElsewhere its invoices less its payments that are not in the feed; null for none
 * @param retaxedInPlaceBy a sale of the last edit that taxed it anew where its documents have it, which no later address can be the cause of
 */
@RecordBuilder
public record Basis(
        @Nullable Instant from,
        @Nullable InvoiceOn atCutOver,
        @Nullable InvoiceOn invoiceOn,
        @Nullable BigDecimal rate,
        @Nullable String buyerHash,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String changedBuyerHash,
        @Nullable Instant unbalancedSince,
        boolean imported,
        @Nullable Instant uninvoicedSince,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable BigDecimal owedElsewhere,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String retaxedInPlaceBy)
        implements BasisBuilder.With {

    static final Basis NONE = new Basis(null, null, null, null, null, null, null, false, null, null, null);

    Basis withoutBuyer() {
        return withBuyerHash(null).withChangedBuyerHash(null);
    }

    /** Once a person has corrected the buyer, only a further change in the platform is news. */
    public Basis acceptingChangedBuyer() {
        return withBuyerHash(changedBuyerHash).withChangedBuyerHash(null);
    }
}
