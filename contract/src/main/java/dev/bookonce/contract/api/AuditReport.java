package dev.bookonce.contract.api;

import dev.bookonce.support.Words;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One audit, finished or under way.
 *
 * @param orders how many were checked
 * @param faults how many were found, listed or not
 * @param unchecked how many orders the shop did not return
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
        List<Finding> findings) {
    /** Such as {@code 2 orders and 1 destination}. */
    public String uncheckedInWords() {
        long destinations = findings.stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNCHECKED && finding.orderId() == null)
                .count();
        return Words.joined(
                " and ",
                unchecked == destinations ? null : Words.count(unchecked - destinations, "order"),
                destinations == 0 ? null : Words.count(destinations, "destination"));
    }
}
