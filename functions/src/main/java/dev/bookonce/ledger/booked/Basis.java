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
 * @param from the cut-over that the order was booked under, kept so that moving {@code bookFrom} forward unbooks nothing
 * @param atCutOver the trigger that was in force at that cut-over
 * @param invoiceOn the trigger that the order keeps once it has fallen due or been booked by hand; null until then
 * @param rate units of the shop's currency for one of the customer's
 * @param buyerHash a hash of the platform's buyer when the first document was issued, or when a person last corrected the buyer
 * @param changedBuyerHash a hash of the platform's buyer if that has changed since; null again once a person corrects the invoice
 * @param unbalancedSince when its sales were first seen not to add up
 * @param imported whether the order was imported after the cut-over with a date before it
 * @param uninvoicedSince when money was first taken or goods shipped, while it has no invoice
 * @param owedElsewhere the invoices less the payments that the feed lacks; null if that is zero
 * @param retaxedInPlaceBy a sale of the last edit that retaxed the order without moving it, so that a later move is not attributed to
 *     that edit
 * @param unfinished why the last read could not book all that it showed; null if it could
 * @param observed the order's history, if its shop keeps none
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
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String retaxedInPlaceBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String unfinished,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Observed observed)
        implements BasisBuilder.With {

    static final Basis NONE = new Basis(null, null, null, null, null, null, null, false, null, null, null, null, null);

    Basis withoutBuyer() {
        return withBuyerHash(null).withChangedBuyerHash(null);
    }

    /** Once a person has corrected the buyer, only a further change in the platform is reported. */
    public Basis acceptingChangedBuyer() {
        return withBuyerHash(changedBuyerHash).withChangedBuyerHash(null);
    }
}
