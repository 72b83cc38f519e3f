package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** How webhook bodies write ids, times and money. */
record Spelling(Pricing pricing, ZoneId zone) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT);

    static ObjectNode resource(String type, String id) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("id", number(id))
                .put("admin_graphql_api_id", Ids.gid(type, id));
    }

    static @Nullable BigInteger number(@Nullable String id) {
        return id == null ? null : new BigInteger(id);
    }

    static String word(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT);
    }

    @Nullable
    String time(@Nullable Instant instant) {
        return instant == null ? null : TIME.format(instant.atZone(zone));
    }

    /** Writes {@code name} in the shop's currency, and {@code name_set} in both. */
    void money(ObjectNode into, String name, BigDecimal amount) {
        String shop = pricing.inShopCurrency(amount, pricing.firstRate()).toPlainString();
        ObjectNode set = into.put(name, shop).putObject(name + "_set");
        set.putObject("shop_money").put("amount", shop).put("currency_code", pricing.shopCurrency());
        set.putObject("presentment_money")
                .put("amount", pricing.round(amount).toPlainString())
                .put("currency_code", pricing.currency());
    }

    void taxLines(ObjectNode into, Charge charge) {
        ArrayNode lines = into.putArray("tax_lines");
        for (Tax tax : charge.taxes()) {
            money(
                    lines.addObject()
                            .put("title", tax.title())
                            .put("rate", tax.rate())
                            .put("channel_liable", false),
                    "price",
                    tax.amount());
        }
    }
}
