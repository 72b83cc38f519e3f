package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.practice.state.Trigger;

/** The settings that change what is booked. */
public record Terms(Trigger invoiceOn, int firstInvoice, int firstCreditNote) {}
