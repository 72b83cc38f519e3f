package dev.bookonce.jobs;

import dev.bookonce.contract.settings.InvoiceOn;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A pass over a shop's orders after its settings changed.
 *
 * @param changedAt tells a trigger that was changed and changed back from one that stayed
 * @param after the last order passed
 */
record TriggerScan(
        InvoiceOn invoiceOn, Instant changedAt, @Nullable String after, boolean finished) {}
