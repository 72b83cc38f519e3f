package dev.bookonce.ledger.book;

import dev.bookonce.ledger.entry.DocumentKind;

/** A shop's two series, and the last place used in each. */
public record Numbering(Series invoices, long lastInvoice, Series creditNotes, long lastCreditNote) {

    Numbering advance(DocumentKind kind) {
        return kind == DocumentKind.INVOICE
                ? new Numbering(invoices, invoices.after(lastInvoice), creditNotes, lastCreditNote)
                : new Numbering(invoices, lastInvoice, creditNotes, creditNotes.after(lastCreditNote));
    }

    String last(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? invoices.number(lastInvoice) : creditNotes.number(lastCreditNote);
    }
}
