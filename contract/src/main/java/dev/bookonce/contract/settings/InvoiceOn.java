package dev.bookonce.contract.settings;

/** The moment in an order's history at which it falls due. */
public enum InvoiceOn {
    PAID,
    FULFILLED,
    CREATED
}
