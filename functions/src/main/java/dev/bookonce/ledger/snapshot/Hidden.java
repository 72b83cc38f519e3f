package dev.bookonce.ledger.snapshot;

/** A part of an order that the platform may deny the app, and that the order can be booked without. */
public enum Hidden {
    EMAIL,
    BILLING_ADDRESS,
    SHIPPING_ADDRESS,
    TAX_ID,
    DISPUTES,
    CUSTOMER,
    COMPANY,
    PAYMENT_TERMS,
    PICK_UP_LOCATION
}
