package dev.bookonce.contract.api;

import org.jspecify.annotations.Nullable;

/** A document as an e-invoice. It has either its {@code xml}, or the {@code refusal} that says why it cannot be one. */
public record EInvoiceFile(
        String number, @Nullable String xml, @Nullable String refusal) {}
