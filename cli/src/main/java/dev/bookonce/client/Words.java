package dev.bookonce.client;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The API's values, as a person reads them. */
public final class Words {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Words() {}

    /** Empty for what is null or missing. */
    public static String text(JsonNode object, String field) {
        return object.hasNonNull(field) ? object.path(field).asString() : "";
    }

    /** A name such as {@code token_dead}, as words. */
    public static String label(JsonNode object, String field) {
        return text(object, field).replace('_', ' ');
    }

    /** In UTC, as the logs and alarms are. */
    public static String time(JsonNode object, String field) {
        return object.hasNonNull(field) ? TIME.format(Instant.parse(text(object, field))) : "never";
    }

    public static BigDecimal amount(JsonNode object, String field) {
        return new BigDecimal(text(object, field));
    }

    /** With every digit that the fraction has: 0.08875 is 8.875%. */
    public static String percent(BigDecimal fraction) {
        return fraction.movePointRight(2).stripTrailingZeros().toPlainString() + "%";
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Joins the parts that are not empty. */
    public static String joined(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(separator));
    }

    /** An attempt to send an entry to a destination. */
    public static String push(JsonNode push) {
        return "entry " + text(push, "seq") + ", " + label(push, "state")
                + (push.hasNonNull("status") ? ", HTTP " + text(push, "status") : "");
    }

    /** An order that Shopify has never shown has no name. */
    public static String orderName(JsonNode order) {
        return text(order, order.hasNonNull("name") ? "name" : "id");
    }
}
