package dev.bookonce.storefront;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A part of an API reply. Whatever is missing or misshapen is trouble at the shop, and is never read as empty or zero. */
public record Node(Platform platform, JsonNode json, String name) {
    private static final Pattern DECIMAL = Pattern.compile("-?\\d{1,20}(\\.\\d{1,20})?");

    public static Node parse(Platform platform, String body) {
        try {
            return new Node(platform, Json.MAPPER.readTree(body), "body");
        } catch (JacksonException | NumberFormatException e) {
            throw ShopTrouble.unavailable(platform + "'s reply is not JSON.");
        }
    }

    public Node get(String field) {
        return find(field).orElseThrow(() -> garbled(field));
    }

    /** For a field that the schema lets be null. */
    public Optional<Node> find(String field) {
        if (!json.isObject()) {
            throw garbled(name);
        }
        return json.optional(field).filter(value -> !value.isNull()).map(value -> new Node(platform, value, field));
    }

    public List<Node> list(String field) {
        return get(field).items();
    }

    /** The items of this list. */
    public List<Node> items() {
        if (!json.isArray()) {
            throw garbled(name);
        }
        return json.valueStream().map(item -> new Node(platform, item, name)).toList();
    }

    public String text(String field) {
        return get(field).json.stringValueOpt().orElseThrow(() -> garbled(field));
    }

    /** A shop writes "nothing" as null in one place and as an empty string in another. */
    @Nullable
    public String textOrNull(String field) {
        return find(field)
                .map(value -> text(field))
                .filter(text -> !text.isEmpty())
                .orElse(null);
    }

    public boolean flag(String field) {
        return get(field).json.booleanValueOpt().orElseThrow(() -> garbled(field));
    }

    public int number(String field) {
        return get(field).json.intValueOpt().orElseThrow(() -> garbled(field));
    }

    public int numberOrZero(String field) {
        return find(field).isPresent() ? number(field) : 0;
    }

    public BigDecimal decimal(String field) {
        JsonNode value = get(field).json;
        boolean plainNumber =
                value.isNumber() && Math.abs((long) value.decimalValue().scale()) <= 20;
        String text = plainNumber ? value.decimalValue().toPlainString() : value.stringValue("");
        if (!DECIMAL.matcher(text).matches()) {
            throw garbled(field);
        }
        return new BigDecimal(text);
    }

    public Instant time(String field) {
        return parsed(field, text -> {
            var time = OffsetDateTime.parse(text);
            if (time.getYear() < 1 || time.getYear() > 9999) {
                throw garbled(field);
            }
            return time.toInstant();
        });
    }

    public Optional<Instant> findTime(String field) {
        return find(field).map(value -> time(field));
    }

    public ZoneId zone(String field) {
        return parsed(field, ZoneId::of);
    }

    public ShopTrouble garbled(String field) {
        return ShopTrouble.unavailable(platform + "'s reply has no usable " + field + ".");
    }

    public <T> T parsed(String field, Function<String, T> parser) {
        try {
            return parser.apply(text(field));
        } catch (DateTimeException e) {
            throw garbled(field);
        }
    }
}
