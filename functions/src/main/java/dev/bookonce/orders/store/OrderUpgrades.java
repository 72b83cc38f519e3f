package dev.bookonce.orders.store;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps that bring an order's row up to today's format. They work on JSON and name no class, since classes change. */
final class OrderUpgrades {
    static final List<Consumer<ObjectNode>> STEPS = List.of(OrderUpgrades::toFormat2, OrderUpgrades::toFormat3);

    private OrderUpgrades() {}

    /** Format 2 gave holds a kind and choices, and had an order remember its triggers and where its entries stand. */
    private static void toFormat2(ObjectNode order) {
        for (JsonNode hold : order.requiredAt("/progress/standing/holds")) {
            splitKey((ObjectNode) hold, "key");
            offerChoices((ObjectNode) hold);
        }
        JsonNode booked = order.required("booked");
        ((ObjectNode) booked).putObject("carried");
        ((ObjectNode) booked.required("basis")).put("imported", false);
        if (order.get("seen") instanceof ObjectNode seen) {
            seen.put("inFormat1", true);
        }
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

    /** Format 3 has an order remember why its books are unfinished, in case it is deleted before the next read. */
    private static void toFormat3(ObjectNode order) {
        JsonNode standing = order.requiredAt("/progress/standing");
        if (order.hasNonNull("seen")
                && Set.of("waiting", "held")
                        .contains(standing.required("status").asString())) {
            ((ObjectNode) order.requiredAt("/booked/basis")).set("unfinished", standing.required("reason"));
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
}
