package dev.bookonce.client.report;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** One value in a table. The console's template tells the kinds apart by their {@code type}, which is the record's name. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "type")
public sealed interface Cell {
    /** The value as the command prints it. */
    String text();

    record Text(String text) implements Cell {}

    /** Text that matters less than the rest of its column. */
    record Quiet(String text) implements Cell {}

    record Count(long value) implements Cell {
        @Override
        public String text() {
            return Long.toString(value);
        }
    }

    /** @param currency shown by the console beside the amount; the command has it in a column or a heading */
    record Amount(BigDecimal value, @Nullable String currency) implements Cell {
        @Override
        public String text() {
            return value.toPlainString();
        }
    }

    /**
     * @param ownName BookOnce's name for the account, if the shop has renamed it
     * @param hint shown only by the console
     */
    record AccountName(
            String name, @Nullable String ownName, @Nullable String hint) implements Cell {
        @Override
        public String text() {
            return ownName == null ? name : name + " (" + ownName + ")";
        }
    }

    /** @param date the day of the booking, which is later than {@code happenedOn} if that day was already closed */
    record Dated(LocalDate date, LocalDate happenedOn) implements Cell {
        @Override
        public String text() {
            return date + (date.equals(happenedOn) ? "" : " (of " + happenedOn + ")");
        }
    }

    /** The result of checking a balance against its list. */
    record Verdict(Result result, String text) implements Cell {
        public enum Result {
            PROVEN,
            UNPROVEN,
            DIFFERS
        }
    }

    /** Text that the console marks as failed. */
    record Failed(String text) implements Cell {}

    /** A cell that leads to the page of an order, a payout or a document. */
    record Link(Target target, String id, Cell label) implements Cell {
        public enum Target {
            ORDER,
            PAYOUT,
            DOCUMENT
        }

        @Override
        public String text() {
            return label.text();
        }
    }
}
