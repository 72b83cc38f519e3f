package dev.bookonce.relay.odoo;

import dev.bookonce.support.Amounts;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The fields of a record, as Odoo writes them. */
final class Fields {

    /** How Odoo writes a time, always in UTC. */
    static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    private Fields() {}

    static long id(JsonNode record) {
        return record.path("id").asLong();
    }

    static List<Long> idsIn(JsonNode record, String field) {
        return record.path(field).valueStream().map(JsonNode::asLong).toList();
    }

    /** The records that a field leads to, oldest first. Their fields must have been asked for. */
    static Stream<JsonNode> recordsIn(JsonNode record, String field) {
        return record.path(field).valueStream().sorted(Comparator.comparingLong(Fields::id));
    }

    /** Names these fields of the records that a field leads to, so that one search reads both. */
    static String within(String field, String fields) {
        return field + "." + fields.replace(" ", " " + field + ".");
    }

    /** The id in a field that leads to another record, or 0. */
    static long idIn(JsonNode record, String field) {
        JsonNode link = record.path(field);
        // Odoo gives a bare id, an id and a name, or the record, depending on what was asked for.
        return link.isNumber() ? link.asLong() : (link.isObject() ? link.path("id") : link.path(0)).asLong(0);
    }

    /** Odoo writes an empty text as false. */
    static String textIn(JsonNode record, String field) {
        return record.path(field).stringValue("");
    }

    static String time(Instant instant) {
        return TIME.format(instant.atOffset(ZoneOffset.UTC));
    }

    static boolean isInState(JsonNode record, String state) {
        return textIn(record, "state").equals(state);
    }

    static BigDecimal sumOf(List<JsonNode> records, String field) {
        return Amounts.sum(records.stream().map(record -> record.path(field).decimalValue()));
    }
}
