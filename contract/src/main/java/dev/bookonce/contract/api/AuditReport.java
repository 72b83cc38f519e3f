package dev.bookonce.contract.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One audit, finished or under way.
 *
 * @param orders how many were checked
 * @param faults how many were found, listed or not
 * @param unchecked how many orders Shopify would not give
 * @param deferred how many were on their way to the books
 * @param unlisted findings beyond the most that a report lists
 */
public record AuditReport(
        Instant startedAt,
        @Nullable Instant finishedAt,
        long entries,
        long orders,
        long faults,
        long unchecked,
        long deferred,
        long unlisted,
        List<Finding> findings) {}
