package dev.bookonce.audit;

import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.Finding;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An audit's report as it is stored and added to. {@link AuditReport} says what each count is. */
@RecordBuilder
record ReportRow(
        Instant startedAt,
        @Nullable Instant finishedAt,
        long entries,
        long orders,
        long faults,
        long unchecked,
        long deferred,
        long unlisted,
        List<Finding> findings)
        implements ReportRowBuilder.With {

    private static final int MOST_LISTED = 500;

    /** Faults and postponed checks come first, so that notes never crowd out what the next audit must take up. */
    private static final Comparator<Finding> GRAVEST_FIRST =
            Comparator.comparing((Finding finding) -> !finding.isFault()).thenComparing(finding -> !finding.isPutOff());

    static ReportRow starting(Instant now) {
        return new ReportRow(now, null, 0, 0, 0, 0, 0, 0, List.of());
    }

    ReportRow plus(List<Finding> found) {
        List<Finding> fresh = found.stream()
                .distinct()
                .filter(finding -> !findings.contains(finding))
                .toList();
        List<Finding> all = Stream.concat(findings.stream(), fresh.stream())
                .sorted(GRAVEST_FIRST)
                .toList();
        int listed = Math.min(all.size(), MOST_LISTED);
        return new ReportRow(
                startedAt,
                null,
                entries,
                orders,
                faults + fresh.stream().filter(Finding::isFault).count(),
                unchecked + count(Finding.Kind.UNCHECKED, fresh),
                deferred + count(Finding.Kind.DEFERRED, fresh),
                unlisted + all.size() - listed,
                all.subList(0, listed));
    }

    ReportRow plusOrder(List<Finding> found) {
        return plus(found).withOrders(found.stream().anyMatch(Finding::isPutOff) ? orders : orders + 1);
    }

    ReportRow without(List<Finding> mended) {
        return withFaults(faults - mended.size())
                .withFindings(findings.stream()
                        .filter(finding -> !mended.contains(finding))
                        .toList());
    }

    /** Whether work is left that the report does not list, because it had no room or an ERP could not be read. */
    boolean hasUnlistedWork() {
        return faults + unchecked + deferred > MOST_LISTED
                || findings.stream().anyMatch(finding -> finding.isPutOff() && finding.orderId() == null);
    }

    AuditReport view() {
        return new AuditReport(startedAt, finishedAt, entries, orders, faults, unchecked, deferred, unlisted, findings);
    }

    private static long count(Finding.Kind kind, List<Finding> findings) {
        return findings.stream().filter(finding -> finding.kind() == kind).count();
    }
}
