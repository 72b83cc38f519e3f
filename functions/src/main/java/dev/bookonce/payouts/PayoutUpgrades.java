package dev.bookonce.payouts;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/** The steps that bring a payout's rows up to today's format. They work on JSON and name no class, since classes change. */
final class PayoutUpgrades {
    static final List<Consumer<ObjectNode>> OF_A_PAYOUT = List.of(PayoutUpgrades::group);
    static final List<Consumer<ObjectNode>> OF_A_PART =
            List.of(part -> part.required("items").forEach(item -> keepKind((ObjectNode) item)));

    private static final Map<Pattern, String> KINDS_IN_FORMAT_2 = Map.of(
            Pattern.compile("CHARGE"), "charge",
            Pattern.compile("REFUND(_FAILURE)?"), "refund",
            Pattern.compile("CHARGEBACK_FEE.*|STRIPE_FEE|APPLICATION_FEE_REFUND|ACH_BANK_FAILURE_DEBIT_.*"), "fee",
            Pattern.compile("DISPUTE_.*|(CHARGEBACK|SELLER)_PROTECTION_CREDIT.*"), "dispute",
            Pattern.compile("RESERVED_FUNDS.*|RISK_.*|CHARGEBACK_HOLD.*"), "reserve",
            Pattern.compile("TAX_ADJUSTMENT_.*"), "tax");

    private PayoutUpgrades() {}

    private static void group(ObjectNode row) {
        String status = row.required("status").asString();
        if (status.equals("reversed") || row.path("reason").stringValue("").equals("It failed before it was booked.")) {
            // Format 2 lacks the day of the failure. The next job takes it from the reversal's entry, if there is one.
            row.putObject("failure")
                    .put("why", "Shopify gave it as failed or cancelled.")
                    .put("seenOn", row.required("date").asString())
                    .putArray("paidAgainIn");
        }
        row.put("stands", status.equals("booked"));
        move(row, "heading", "id", "date", "firstDay", "currency", "amount");
        move(row, "progress", "status", "reason", "since", "due", "failure");
        move(row, "booking", "entries", "stands", "unmatched");
    }

    /** A transaction keeps the kind that it was booked as, whichever kind its type has now. */
    private static void keepKind(ObjectNode item) {
        String type = item.required("type").asString();
        item.put(
                "kind",
                KINDS_IN_FORMAT_2.entrySet().stream()
                        .filter(rule -> rule.getKey().matcher(type).matches())
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("other"));
        move(
                item,
                "moved",
                "type",
                "kind",
                "date",
                "opening",
                "amount",
                "net",
                "transactionId",
                "orderId",
                "orderName");
        item.put("repeated", false);
        if (item.get("payment") instanceof ObjectNode payment) {
            payment.put("givenBack", false);
        }
    }

    private static void move(ObjectNode owner, String group, String... fields) {
        ObjectNode moved = owner.deepCopy().retain(fields);
        owner.remove(List.of(fields)).set(group, moved);
    }
}
