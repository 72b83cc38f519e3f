package dev.bookonce.audit;

import dev.bookonce.table.Cell;
import dev.bookonce.table.CellList;
import dev.bookonce.table.RowFormat;
import dev.bookonce.table.ShopPartitions;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Where a shop's audits are stored. */
final class AuditRows {
    private static final RowFormat<ReportRow> REPORT = new RowFormat<>(ReportRow.class, List.of(AuditRows::reportTo2));
    private static final RowFormat<AuditState> STATE = new RowFormat<>(AuditState.class, List.of(AuditRows::auditTo2));

    private AuditRows() {}

    /** Keyed by the time at which each audit began. */
    static CellList<ReportRow> reports(String shop) {
        return new ShopPartitions(shop).list("audits", REPORT);
    }

    static Cell<AuditState> state(String shop) {
        return new ShopPartitions(shop).list("state", STATE).cell("audit");
    }

    /** Format 2 adds the counts of the orders that were not checked. */
    private static void reportTo2(ObjectNode report) {
        report.put("unchecked", 0).put("deferred", 0);
    }

    private static void auditTo2(ObjectNode audit) {
        if (audit.get("underWay") instanceof ObjectNode underWay) {
            reportTo2((ObjectNode) underWay.required("report"));
            underWay.putArray("carried");
            underWay.required("suspects").forEach(suspect -> ((ObjectNode) suspect).putArray("faults"));
        }
    }
}
