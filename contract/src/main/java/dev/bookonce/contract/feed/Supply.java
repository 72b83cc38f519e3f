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

    /** Whether its taxes are those of states and districts, which can stack. */
    public static boolean taxesByProvince(@Nullable String country) {
        return country != null && TAXED_BY_PROVINCE.contains(country);
    }

    /** Null where a tax return goes by the country alone. */
    public @Nullable String taxingProvince() {
        return taxesByProvince(country) ? province : null;
    }
}
