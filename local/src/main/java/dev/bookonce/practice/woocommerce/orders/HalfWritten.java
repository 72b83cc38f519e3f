package dev.bookonce.practice.woocommerce.orders;

import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The states in which a read can find an order that is being saved. None of them has a time of change of its own. */
public enum HalfWritten {
    /** The checkout has stored the full total, but not yet the last line, the shipping or the taxes. */
    LINES_MISSING,
    /** The order is taken, and its lines do not yet say that stock was reduced. */
    STOCK_NOT_REDUCED,
    /** A line was added on the order's screen. Until that is saved, the line has no tax and the total lacks it. */
    LINE_NOT_IN_TOTAL;

    void spoil(ObjectNode order) {
        ArrayNode lines = order.withArray("line_items");
        switch (this) {
            case LINES_MISSING -> {
                lines.remove(lines.size() - 1);
                List.of("tax_lines", "shipping_lines", "fee_lines").forEach(order::putArray);
                List.of("date_paid", "date_paid_gmt").forEach(order::putNull);
                order.put("status", Status.PENDING.slug());
                STOCK_NOT_REDUCED.spoil(order);
            }
            case STOCK_NOT_REDUCED -> lines.forEach(line -> ((ObjectNode) line).putArray("meta_data"));
            case LINE_NOT_IN_TOTAL -> {
                if (lines.path(0) instanceof ObjectNode first) {
                    ObjectNode added = first.deepCopy().put("id", Integer.MAX_VALUE);
                    List.of("taxes", "meta_data").forEach(added::putArray);
                    lines.add(added.put("subtotal_tax", "0").put("total_tax", "0"));
                }
            }
        }
    }
}
