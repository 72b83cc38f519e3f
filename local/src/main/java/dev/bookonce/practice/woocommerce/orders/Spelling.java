package dev.bookonce.practice.woocommerce.orders;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** How WooCommerce writes ids, names, dates and meta data. */
public final class Spelling {
    private Spelling() {}

    public static ObjectNode object() {
        return JsonMapper.shared().createObjectNode();
    }

    public static BigInteger number(String id) {
        return new BigInteger(id);
    }

    /** WordPress stores names with their HTML escaped. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Each date is given twice, and neither names its zone. */
    public static void putDate(ObjectNode owner, String name, @Nullable Instant at, ZoneId zone) {
        owner.put(name, local(at, zone)).put(name + "_gmt", local(at, ZoneOffset.UTC));
    }

    static ObjectNode addMeta(ObjectNode owner, String key, String value) {
        ArrayNode all = owner.withArray("meta_data");
        return all.addObject().put("id", all.size()).put("key", key).put("value", value);
    }

    static String amount(BigDecimal amount, int places) {
        return amount.setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    /** As PHP writes a float: {@code 19} and {@code 12.5}. */
    static BigDecimal shortest(BigDecimal number) {
        return new BigDecimal(number.stripTrailingZeros().toPlainString());
    }

    private static @Nullable String local(@Nullable Instant at, ZoneId zone) {
        return at == null
                ? null
                : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                        at.truncatedTo(ChronoUnit.SECONDS).atZone(zone));
    }
}
