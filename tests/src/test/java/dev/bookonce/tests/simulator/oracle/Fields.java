package dev.bookonce.tests.simulator.oracle;

import java.math.BigDecimal;
import java.time.LocalDate;
import tools.jackson.databind.JsonNode;

/** Reads the feed's amounts and dates. */
final class Fields {
    private Fields() {}

    static BigDecimal amount(JsonNode data, String field) {
        return new BigDecimal(data.required(field).asString());
    }

    /** @param sign 1 for an invoice, -1 for a credit note */
    static BigDecimal amount(JsonNode data, String field, int sign) {
        return amount(data, field).multiply(BigDecimal.valueOf(sign));
    }

    /** The day of the event. {@link Months} judges the day that it is booked on. */
    static LocalDate date(JsonNode data) {
        return LocalDate.parse(data.required("happenedOn").asString());
    }
}
