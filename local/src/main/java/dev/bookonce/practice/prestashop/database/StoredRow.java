package dev.bookonce.practice.prestashop.database;

import dev.bookonce.practice.state.Charge;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row, which never changes. Every value is text, as PHP gets it from the database. */
public final class StoredRow {
    private static final int PLACES = 6;

    private final Schema schema;
    private final String[] values;

    StoredRow(Schema schema, String[] values) {
        this.schema = schema;
        this.values = values;
    }

    public Schema schema() {
        return schema;
    }

    public String id() {
        return get("id");
    }

    public String get(String column) {
        return values[schema.positionOf(column)];
    }

    /** An amount is stored to six places, a flag as 1 or 0, and null as an empty text. */
    public StoredRow with(String column, @Nullable Object value) {
        String[] changed = values.clone();
        changed[schema.positionOf(column)] = spelt(value);
        return new StoredRow(schema, changed);
    }

    /** Sets the two columns that hold a charge with and without its tax. */
    public StoredRow withBoth(String prefix, Charge charge) {
        return with(prefix + "_tax_incl", charge.total()).with(prefix + "_tax_excl", charge.net());
    }

    public StoredRow plus(String column, BigDecimal amount) {
        return with(column, new BigDecimal(get(column)).add(amount));
    }

    public StoredRow plus(String column, int units) {
        return with(column, Integer.parseInt(get(column)) + units);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredRow row && schema == row.schema && Arrays.equals(values, row.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    private static String spelt(@Nullable Object value) {
        if (value instanceof BigDecimal amount) {
            return amount.setScale(PLACES, RoundingMode.HALF_UP).toPlainString();
        }
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        }
        return Objects.toString(value, "");
    }
}
