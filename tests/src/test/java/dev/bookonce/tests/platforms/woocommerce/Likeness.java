package dev.bookonce.tests.platforms.woocommerce;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.platforms.ReplyLikeness;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** What the practice shop and a real WooCommerce must agree on. */
public final class Likeness {

    private static final Pattern THE_SHOPS_OWN = Pattern.compile(
            ".*(id|arg|date_\\w+|number|order_key|cart_hash|payment_url|rate_code|reason|created_via|customer_ip_address|customer_user_agent|tax_class|/(billing|shipping)/\\w+)");

    /** The practice shop has no links or coupon codes, and does not say who refunded by hand. A price is a float. */
    private static final Set<String> LEFT_OUT = Set.of("_links", "coupon_lines", "price", "refunded_payment");

    private static final Set<String> META_COMPARED = Set.of(
            "is_vat_exempt", "_reduced_stock", "_restock_refunded_items", "_refund_type", "Items", "_refunded_item_id");

    private Likeness() {}

    public static List<String> differences(JsonNode practice, JsonNode real) {
        return new ReplyLikeness(THE_SHOPS_OWN, Likeness::compared).differences(practice, real);
    }

    private static JsonNode compared(String name, JsonNode value) {
        if (!name.equals("meta_data")) {
            return LEFT_OUT.contains(name) ? MissingNode.getInstance() : value;
        }
        ObjectNode byKey = Json.object();
        value.forEach(meta -> byKey.set(meta.path("key").asString(), meta.path("value")));
        return byKey.retain(META_COMPARED);
    }
}
