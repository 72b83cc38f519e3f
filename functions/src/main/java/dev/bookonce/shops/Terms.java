package dev.bookonce.shops;

import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.settings.InvoiceOn;
import dev.bookonce.contract.settings.Series;
import dev.bookonce.contract.settings.ShopSettings;
import java.time.Instant;

/** The settings whose earlier values still matter to the books, as they stood from {@code since} on. */
record Terms(Instant since, InvoiceOn invoiceOn, Series invoices, Series creditNotes) {

    static Terms of(ShopSettings settings, Instant since) {
        return new Terms(since, settings.trigger(), settings.invoiceSeries(), settings.creditNoteSeries());
    }

    Series series(DocumentKind kind) {
        return kind == DocumentKind.INVOICE ? invoices : creditNotes;
    }

    boolean saysTheSameAs(Terms other) {
        return equals(new Terms(since, other.invoiceOn, other.invoices, other.creditNotes));
    }
}
