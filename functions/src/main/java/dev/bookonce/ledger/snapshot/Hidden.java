package dev.bookonce.ledger.snapshot;

/** A part of an order that the platform may hide from the app. The order can be booked without it. */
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
