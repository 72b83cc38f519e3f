package dev.bookonce.ledger.snapshot;

/** The address whose tax the shop says that it charges. */
public enum TaxedBy {
    PLACE_OF_SUPPLY,
    BILLING_ADDRESS,
    SELLERS_ADDRESS
}
