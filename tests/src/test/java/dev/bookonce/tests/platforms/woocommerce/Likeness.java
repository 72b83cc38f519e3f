package dev.bookonce.tests.platforms.woocommerce;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reduces a reply to what two shops with the same trade must agree on: every path, and every value that is not their own. */
public final class Likeness {
    /** Ids, dates and the like. Only their type is compared, which tells a date from a null. */
    private static final Pattern THE_SHOPS_OWN = Pattern.compile(
            ".*(id|arg|date_\\w+|number|order_key|cart_hash|payment_url|rate_code|reason|created_via|customer_ip_address|customer_user_agent|tax_class|/(billing|shipping)/\\w+)");

    /** The practice shop has no links or coupon codes, and does not say who refunded by hand. A price is a float. */
    private static final Set<String> LEFT_OUT = Set.of("_links", "coupon_lines", "price", "refunded_payment");

    private static final Set<String> META_COMPARED =
            Set.of("is_vat_exempt", "_reduced_stock", "_restock_refunded_items", "_refund_type", "Items");

    private Likeness() {}

    public static List<String> differences(JsonNode practice, JsonNode real) {
        Map<String, String> ours = of(practice);
        Map<String, String> theirs = of(real);
        return Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(ours.get(path), theirs.get(path)))
                .map(path -> path + " is " + ours.get(path) + ", and really " + theirs.get(path))
                .toList();
    }

    private static Map<String, String> of(JsonNode reply) {
        var values = new TreeMap<String, String>();
        collect("", reply, values);
        return values;
    }

    private static void collect(String path, JsonNode node, Map<String, String> values) {
        if (path.endsWith("/meta_data")) {
            node.forEach(meta -> {
                String key = meta.path("key").asString();
                if (META_COMPARED.contains(key) || key.equals("_refunded_item_id")) {
                    collect(path + "/" + key, meta.path("value"), values);
                }
            });
        } else if (node.isObject()) {
            node.forEachEntry((name, value) -> {
                if (!LEFT_OUT.contains(name)) {
                    collect(path + "/" + name, value, values);
                }
            });
        } else if (node.isArray()) {
            values.put(path, node.size() + " items");
            IntStream.range(0, node.size()).forEach(i -> collect(path + "/" + i, node.get(i), values));
        } else {
            values.put(
                    path,
                    THE_SHOPS_OWN.matcher(path).matches() ? node.getNodeType().name() : node.toString());
        }
    }
}
