package dev.bookonce.practice.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shop's record of a customer or of a company's location, which outlives any one order. */
public record Customer(
        String id, @Nullable String name, @Nullable String taxId, List<String> exemptions) {
    public static final String REVERSE_CHARGE = "EU_REVERSE_CHARGE_EXEMPTION_RULE";

    public static Customer named(String name) {
        return new Customer(Ids.derivedFrom(name), name, null, List.of());
    }

    public Customer withTaxId(String value) {
        return new Customer(id, name, value, exemptions);
    }

    public Customer reverseCharged() {
        return new Customer(id, name, taxId, List.of(REVERSE_CHARGE));
    }
}
