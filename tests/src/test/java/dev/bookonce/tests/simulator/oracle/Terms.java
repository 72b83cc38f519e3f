package dev.bookonce.tests.simulator.oracle;

import dev.bookonce.practice.state.Trigger;

/**
 * The settings that change what is booked.
 *
 * @param byYear whether each year has numbers of its own, which then each begin at the first
 */
public record Terms(Trigger invoiceOn, int firstInvoice, int firstCreditNote, boolean byYear) {}
