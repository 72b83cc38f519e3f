package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The place of supply, which decides whose tax is due.
 *
 * @param country like {@code province}, a code such as US and TX
 * @param outsideVatArea true in a part of a member state that has no VAT, such as the Canary Islands; else null
 */
public record Supply(
        String country,
        @Nullable String province,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean outsideVatArea) {
    private static final Set<String> TAXED_BY_PROVINCE = Set.of("US", "CA");

    public Supply(String country, @Nullable String province) {
        this(country, province, null);
    }

    /** Whether its taxes are those of states and districts, which can stack. */
    public static boolean taxesByProvince(@Nullable String country) {
        return country != null && TAXED_BY_PROVINCE.contains(country);
    }

    public boolean isInTheEusVatArea() {
        return outsideVatArea == null && MemberStates.include(country);
    }

    /** Null where a tax return goes by the country alone. */
    public @Nullable String taxingProvince() {
        return taxesByProvince(country) ? province : null;
    }
}
