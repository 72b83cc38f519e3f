package dev.bookonce.practice.shopify.intake;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.shopify.admin.AdminSchema;
import dev.bookonce.practice.state.Pricing;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A place in an order file. What is missing or malformed there is refused by its path. */
record Field(String path, JsonNode json) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();
    private static final Pattern ID = Pattern.compile("[0-9]{1,20}");
    private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,15}(\\.[0-9]{1,20})?");
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,6}");

    /** ISO 8601, and its looser spellings such as {@code 2026-01-31 09:30:00 -0500}. */
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendPattern("['T'][ ]")
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[ ][XXXXX][X]")
            .optionalStart()
            .appendOffset("+HH", "UTC")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    static Field parse(byte[] bytes) {
        try {
            return new Field("", JSON.readTree(bytes));
        } catch (JacksonException e) {
            String where =
                    e.getLocation() == null ? "" : " (line " + e.getLocation().getLineNr() + ")";
            throw new IllegalArgumentException("The file is not JSON" + where + ".", e);
        }
    }

    Field get(String name) {
        return new Field(path.isEmpty() ? name : path + "." + name, json.path(name));
    }

    boolean isPresent() {
        return !json.isMissingNode()
                && !json.isNull()
                && !(json.isString() && json.asString().isEmpty());
    }

    Optional<Field> optional() {
        return isPresent() ? Optional.of(this) : Optional.empty();
    }

    /** Falls back to the other field if this one is missing and the other is present. */
    Field or(Field other) {
        return isPresent() || !other.isPresent() ? this : other;
    }

    Field required() {
        if (!isPresent()) {
            throw new IllegalArgumentException("\"" + path + "\" is missing.");
        }
        return this;
    }

    /** The list's elements. A missing list counts as empty. */
    List<Field> list() {
        if (isPresent() && !json.isArray()) {
            throw mustBe("a list");
        }
        return IntStream.range(0, json.size())
                .mapToObj(i -> new Field(path + "[" + i + "]", json.get(i)))
                .toList();
    }

    String text() {
        if (!required().json.isValueNode()) {
            throw mustBe("a single value");
        }
        return json.asString();
    }

    String textOr(String fallback) {
        return isPresent() ? text() : fallback;
    }

    @Nullable
    String textOrNull() {
        return isPresent() ? text() : null;
    }

    boolean isTrue() {
        return textOr("false").equals("true");
    }

    boolean isFalse() {
        return textOr("true").equals("false");
    }

    String id() {
        return matching(ID, "a whole number");
    }

    @Nullable
    String idOrNull() {
        return isPresent() ? id() : null;
    }

    int count() {
        return Integer.parseInt(matching(COUNT, "a whole number below a million"));
    }

    BigDecimal decimal() {
        return new BigDecimal(matching(DECIMAL, "a number such as 19.99"));
    }

    Instant timeOr(Instant fallback) {
        try {
            return isPresent()
                    ? OffsetDateTime.parse(text().strip(), TIME).toInstant().truncatedTo(ChronoUnit.SECONDS)
                    : fallback;
        } catch (DateTimeParseException e) {
            throw mustBe("a time with its offset, such as 2026-01-31T09:30:00-05:00");
        }
    }

    <E extends Enum<E>> E oneOf(Class<E> type, E fallback) {
        try {
            return isPresent() ? Enum.valueOf(type, text().toUpperCase(Locale.ROOT)) : fallback;
        } catch (IllegalArgumentException e) {
            throw mustBe("one of " + EnumSet.allOf(type).toString().toLowerCase(Locale.ROOT));
        }
    }

    /** A value of one of the schema's enums. */
    String code(String enumName) {
        String code = text().toUpperCase(Locale.ROOT);
        if (!AdminSchema.allows(enumName, code)) {
            throw mustBe("one of Shopify's " + enumName + " values");
        }
        return code;
    }

    /** The amount of that name, in the customer's currency. The plain field is in the shop's. */
    BigDecimal money(String name, Pricing pricing) {
        Field presented = get(name + "_set").get("presentment_money").get("amount");
        boolean oneCurrency = pricing.currency().equals(pricing.shopCurrency());
        return pricing.round((oneCurrency ? get(name).or(presented) : presented).decimal());
    }

    BigDecimal moneyOrZero(String name, Pricing pricing) {
        return hasMoney(name) ? money(name, pricing) : pricing.round(ZERO);
    }

    boolean hasMoney(String name) {
        return get(name).isPresent() || get(name + "_set").isPresent();
    }

    IllegalArgumentException mustBe(String expected) {
        return new IllegalArgumentException("The file's \"" + path + "\" must be " + expected + ".");
    }

    private String matching(Pattern pattern, String expected) {
        if (!pattern.matcher(text()).matches()) {
            throw mustBe(expected);
        }
        return text();
    }
}
