package dev.bookonce.contract.feed;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The place of supply, which decides whose tax is due.
 *
 * @param country like {@code province}, a code such as US and TX
 */
public record Supply(String country, @Nullable String province) {
    private static final Set<String> TAXED_BY_PROVINCE = Set.of("US", "CA");

    private static final Set<String> EU = Set.of(
            "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MC MT NL PL PT RO SE SI SK".split(" ", -1));

    /** Null where a tax return goes by the country alone. */
    public @Nullable String taxingProvince() {
        return TAXED_BY_PROVINCE.contains(country) ? province : null;
    }

    /** Whether goods cross a customs border on their way here. Monaco is a part of France for VAT. */
    public boolean isExportFrom(String origin) {
        return !country.equals(origin) && !(EU.contains(country) && EU.contains(origin));
    }
}
