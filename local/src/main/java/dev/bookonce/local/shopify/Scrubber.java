package dev.bookonce.local.shopify;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.json.Json;
import dev.bookonce.storefront.shopify.admin.Denials;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Takes all personal data and free text out of an order's replies. Only what is named here is kept, so a field that the
 * queries gain is replaced too. Equal texts stay equal and ids keep their order, so that the order books as it did.
 */
final class Scrubber {
    /** Amounts, times, Shopify's own constants, and the place of supply. */
    private static final Pattern KEPT_FIELD = Pattern.compile(
            "amount|\\w+At|status|\\w+Status|kind|type|\\w+Type|key|handle|taxExemptions|ianaTimezone|(presentmentC|c)urrencyCode|countryCode(V2)?|provinceCode");

    private static final Pattern PLAIN = Pattern.compile("[\\w.:+/-]{1,64}");

    /** Gateways and channels that bear on the books. A merchant or an app names the others freely. */
    private static final Set<String> KEPT_NAMES =
            Set.of("shopify_payments", "gift_card", "cash", "manual", "paypal", "web", "pos");

    private static final Pattern GLOBAL_ID = Pattern.compile("(gid://shopify/[A-Za-z]+/)([\\w-]+)");
    private static final long FIRST_ID = 1_000_000_001;

    private final Map<String, String> ids = new HashMap<>();
    private final Map<String, String> texts = new HashMap<>();

    Scrubber(String orderId, List<JsonNode> replies) {
        Stream<String> numbers = replies.stream()
                .flatMap(reply -> GLOBAL_ID.matcher(reply.toString()).results())
                .map(found -> found.group(2));
        Stream.concat(Stream.of(orderId), numbers)
                .distinct()
                .sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()))
                .forEachOrdered(id -> ids.put(id, Long.toString(FIRST_ID + ids.size())));
    }

    String id(String number) {
        return requireNonNull(ids.get(number));
    }

    JsonNode reply(JsonNode reply) {
        ObjectNode clean = Json.object();
        clean.set("data", value("", reply.path("data")));
        // A message can quote what it is about.
        reply.path("errors").forEach(error -> {
            ObjectNode kept = clean.withArrayProperty("errors").addObject();
            kept.set("path", value("key", error.path("path")));
            kept.putObject("extensions")
                    .set(
                            "code",
                            Denials.isDenial(error)
                                    ? StringNode.valueOf("ACCESS_DENIED")
                                    : value("key", error.at("/extensions/code")));
        });
        return clean;
    }

    private JsonNode value(String field, JsonNode value) {
        if (value.isObject()) {
            ObjectNode clean = Json.object();
            value.forEachEntry((name, inner) -> clean.set(name, value(name, inner)));
            return clean;
        }
        if (value.isArray()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(value.valueStream().map(each -> value(field, each)).toList());
        }
        return value.isString() ? StringNode.valueOf(text(field, value.asString())) : value;
    }

    private String text(String field, String text) {
        Matcher id = GLOBAL_ID.matcher(text);
        if (field.equals("id") && id.lookingAt()) {
            return id.group(1) + id(id.group(2));
        }
        boolean kept = field.matches("gateway|sourceName")
                ? KEPT_NAMES.contains(text)
                : (KEPT_FIELD.matcher(field).matches() && PLAIN.matcher(text).matches());
        return kept || text.isEmpty() ? text : texts.computeIfAbsent(text, any -> "text-" + (texts.size() + 1));
    }
}
