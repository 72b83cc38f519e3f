package dev.bookonce.ledger;

import java.time.Instant;

/** The settings that change what is booked. */
public record Policy(InvoiceOn invoiceOn, Instant bookFrom) {}
