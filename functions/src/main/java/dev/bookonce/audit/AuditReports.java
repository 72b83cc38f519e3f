package dev.bookonce.audit;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.AuditPage;
import dev.bookonce.contract.api.AuditReport;
import dev.bookonce.contract.api.Page;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.table.Table;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts audits, and gives their reports. The shop's job does the work. */
public record AuditReports(Table table, Clock clock) {

    public Optional<AuditReport> last(String shop) {
        return AuditRows.reports(shop).newest(table).map(ReportRow::view);
    }

    public AuditPage page(String shop, @Nullable String after, int limit) {
        AuditReport underWay = AuditRows.state(shop)
                .value(table)
                .map(AuditState::underWay)
                .map(audit -> audit.report().view())
                .orElse(null);
        Page<AuditReport> page =
                AuditRows.reports(shop).pageBackwards(table, after, limit).map(ReportRow::view);
        return new AuditPage(page.items(), page.next(), underWay);
    }

    /** Dismissed faults are not carried into the new audit. The last report still shows them. */
    public AuditReport start(String shop, Requests.StartAudit request) {
        AuditState state = AuditRows.state(shop).update(table, stored -> {
            AuditState before = stored.orElse(AuditState.NEVER);
            if (request.dismiss() && before.underWay() != null) {
                throw Refusal.conflict("An audit is under way. Read its report, and then dismiss that.");
            }
            Optional<ReportRow> last = AuditRows.reports(shop).newest(table);
            return request.dismiss()
                    ? before.dismissing(last.map(ReportRow::findings).orElse(List.of()))
                            .started(Optional.empty(), clock.instant())
                    : before.started(last, clock.instant());
        });
        return requireNonNull(state.underWay()).report().view();
    }
}
