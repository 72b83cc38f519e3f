package dev.bookonce.support;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.json.Json;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Values, as a person reads them. */
public final class Words {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private Words() {}

    /** Empty for null. */
    public static String text(@Nullable Object value) {
        return value instanceof BigDecimal amount ? amount.toPlainString() : Objects.toString(value, "");
    }

    /** A name such as {@code token_dead}, as words. */
    public static String label(Enum<?> value) {
        return Json.name(value).replace('_', ' ');
    }

    /** In UTC, as the logs and alarms are. */
    public static String time(@Nullable Instant time) {
        return time == null ? "never" : TIME.format(time);
    }

    /** With every digit that the fraction has: 0.08875 is 8.875%. */
    public static String percent(BigDecimal fraction) {
        return fraction.movePointRight(2).stripTrailingZeros().toPlainString() + "%";
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Joins the parts that are neither null nor empty. */
    public static String joined(String separator, @Nullable String... parts) {
        return Stream.of(parts).map(Words::text).filter(part -> !part.isEmpty()).collect(joining(separator));
    }
}
