package dev.bookonce.ledger.booked;

import dev.bookonce.contract.settings.InvoiceOn;
import java.time.Instant;

/**
 * The settings that change what is booked.
 *
 * @param atCutOver the trigger that was in force at {@code bookFrom}, which tells what the ERP had invoiced by then
 */
public record Policy(InvoiceOn invoiceOn, Instant bookFrom, InvoiceOn atCutOver) {

    /** For a shop that has always had this trigger. */
    public Policy(InvoiceOn invoiceOn, Instant bookFrom) {
        this(invoiceOn, bookFrom, invoiceOn);
    }

    /** Whether the moment is before the cut-over. What happened then is in the ERP's opening position, and gives no entry. */
    public boolean isOpening(Instant moment) {
        return moment.isBefore(bookFrom);
    }
}
