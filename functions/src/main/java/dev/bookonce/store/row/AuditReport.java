package dev.bookonce.store.row;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One audit, finished or under way.
 *
 * @param faults how many were found, listed or not
 * @param unlisted findings beyond the most that a report lists
 */
public record AuditReport(
        Instant startedAt,
        @Nullable Instant finishedAt,
        long entries,
        long orders,
        long faults,
        long unlisted,
        List<Finding> findings) {

    private static final int MOST_LISTED = 500;

    public static AuditReport starting(Instant now) {
        return new AuditReport(now, null, 0, 0, 0, 0, List.of());
    }

    /** Faults come first, so that notes never crowd one out. */
    public AuditReport plus(int moreEntries, int moreOrders, List<Finding> found) {
        List<Finding> fresh = found.stream()
                .distinct()
                .filter(finding -> !findings.contains(finding))
                .toList();
        List<Finding> all = Stream.concat(findings.stream(), fresh.stream())
                .sorted(Comparator.comparing(finding -> !finding.isFault()))
                .toList();
        int listed = Math.min(all.size(), MOST_LISTED);
        long moreFaults = fresh.stream().filter(Finding::isFault).count();
        return new AuditReport(
                startedAt,
                null,
                entries + moreEntries,
                orders + moreOrders,
                faults + moreFaults,
                unlisted + all.size() - listed,
                all.subList(0, listed));
    }

    boolean hasUnlistedFaults() {
        return faults > MOST_LISTED;
    }

    public AuditReport finished(Instant now) {
        return new AuditReport(startedAt, now, entries, orders, faults, unlisted, findings);
    }
}
