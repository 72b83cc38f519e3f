package dev.bookonce.contract.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Newest first, with the report so far of an audit that has not finished. */
public record AuditPage(
        List<AuditReport> items,
        @Nullable String next,
        @Nullable AuditReport underWay) {}
