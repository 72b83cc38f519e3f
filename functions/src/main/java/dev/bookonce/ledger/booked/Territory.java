package dev.bookonce.ledger.booked;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.contract.feed.MemberStates;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.support.Words;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A place as VAT knows it.
 *
 * @param country the country whose VAT applies: Monaco has France's, and the Isle of Man the United Kingdom's
 * @param region null unless the place has VAT rules of its own
 */
public record Territory(
        String country,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Region region) {
    private static final Map<String, String> PART_OF = Map.of("MC", "FR", "IM", "GB");

    public enum Region {
        @JsonProperty("northern_ireland")
        NORTHERN_IRELAND("GB BT.*", "GB NIR"),
        /** The Canary Islands, Ceuta and Melilla; Heligoland and Büsingen; Campione and Livigno; Mount Athos; Åland; overseas France. */
        @JsonProperty("outside_the_vat_area")
        OUTSIDE_THE_VAT_AREA(
                "ES (35|38|51|52).{3}|DE (27498|78266)|IT (22061|23041)|GR 6308[67]|FI 22.{3}|FR (97.|98[4-8]).{2}",
                "ES (GC|TF|CE|ML)"),
        @JsonProperty("jungholz_and_mittelberg")
        JUNGHOLZ_AND_MITTELBERG("AT (6691|699[123])", ""),
        @JsonProperty("madeira_and_the_azores")
        MADEIRA_AND_THE_AZORES("PT 9.{3,6}", "PT PT-[23]0"),
        @JsonProperty("corsica")
        CORSICA("FR 20.{3}", ""),
        @JsonProperty("aegean_islands")
        AEGEAN_ISLANDS("GR (8[1-5].{3}|68002)", "");

        private final Pattern postcodes;
        private final Pattern provinces;

        /** Each pattern matches the country's code, a space, and then the postcode or the platform's code for the province. */
        Region(String postcodes, String provinces) {
            this.postcodes = Pattern.compile(postcodes);
            this.provinces = Pattern.compile(provinces);
        }
    }

    public static Territory of(Supply place, @Nullable String postcode) {
        String code = place.country() + " "
                + Words.text(postcode).toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "");
        String province = place.country() + " " + place.province();
        return new Territory(
                PART_OF.getOrDefault(place.country(), place.country()),
                Stream.of(Region.values())
                        .filter(region -> region.postcodes.matcher(code).matches()
                                || region.provinces.matcher(province).matches())
                        .findFirst()
                        .orElse(null));
    }

    /** The country's code, or XI for Northern Ireland. */
    public String code() {
        return region == Region.NORTHERN_IRELAND ? MemberStates.NORTHERN_IRELAND : country;
    }

    /** For services, Northern Ireland is like the rest of the United Kingdom. */
    public Territory forServices() {
        return region == Region.NORTHERN_IRELAND ? new Territory(country, null) : this;
    }

    /** Whether the place is in the EU's VAT area for goods. */
    public boolean isInTheEu() {
        return region != Region.OUTSIDE_THE_VAT_AREA && MemberStates.includeForGoods(code());
    }

    public boolean hasTheVatOf(Territory other) {
        return country.equals(other.country)
                && (region == Region.OUTSIDE_THE_VAT_AREA) == (other.region == Region.OUTSIDE_THE_VAT_AREA);
    }

    /** Whether goods leave the VAT area on their way here. */
    public boolean isAnExportFrom(Territory origin) {
        return !hasTheVatOf(origin) && !(isInTheEu() && origin.isInTheEu());
    }
}
