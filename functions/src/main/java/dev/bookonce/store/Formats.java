package dev.bookonce.store;

import dev.bookonce.store.row.AuditReport;
import dev.bookonce.store.row.AuditState;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Registration;
import dev.bookonce.table.RowFormat;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The rows that have changed shape since a release, each with its upgrades. An upgrade works on JSON and names no class
 * of today, so that it goes on working as the classes change.
 */
final class Formats {
    static final RowFormat<Registration> REGISTRATION =
            new RowFormat<>(Registration.class, List.of(shop -> shop.putArray("history")));
    static final RowFormat<OrderRecord> ORDER = new RowFormat<>(OrderRecord.class, List.of(Formats::orderTo2));
    static final RowFormat<AuditReport> AUDIT_REPORT = new RowFormat<>(AuditReport.class, List.of(Formats::reportTo2));
    static final RowFormat<AuditState> AUDIT_STATE = new RowFormat<>(AuditState.class, List.of(Formats::auditTo2));

    private Formats() {}

    /** Format 2 gave holds a kind and choices, and had an order remember its triggers. */
    private static void orderTo2(ObjectNode order) {
        for (JsonNode hold : order.requiredAt("/progress/standing/holds")) {
            splitKey((ObjectNode) hold, "key");
            offerChoices((ObjectNode) hold);
        }
        JsonNode booked = order.required("booked");
        booked.required("settlements").forEach(settlement -> splitKey((ObjectNode) settlement, "hold"));
        if (order.at("/seen/policy") instanceof ObjectNode policy) {
            JsonNode trigger = policy.required("invoiceOn");
            policy.set("atCutOver", trigger);
            ObjectNode basis = ((ObjectNode) booked.required("basis")).set("atCutOver", trigger);
            if (!booked.required("sales").isEmpty()
                    || !booked.required("settlements").isEmpty()) {
                basis.set("invoiceOn", trigger);
            }
        }
    }

    private static void splitKey(ObjectNode owner, String field) {
        String[] parts = owner.required(field).asString().split(" ", 2);
        owner.putObject(field)
                .put("kind", parts[0].replace('-', '_'))
                .put("subject", parts.length > 1 ? parts[1] : null);
    }

    /** Only the next read can tell what booking would issue, so until then that is not offered. */
    private static void offerChoices(ObjectNode hold) {
        hold.putArray("choices")
                .addObject()
                .put("action", "dismiss")
                .put(
                        "description",
                        "Issue nothing for it. Retry the order first to see all the choices, and what each would issue.");
    }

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
