package dev.bookonce.ledger.tax;

import static java.util.Objects.requireNonNull;

import dev.bookonce.ledger.booked.Territory;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rates of VAT that each country has had since the One Stop Shop began. */
public final class VatRates {
    private static final LocalDate FIRST_DAY = LocalDate.of(2021, 7, 1);

    /** The last day that the table is trusted for. Check the table and move this date forward for each release. */
    public static final LocalDate LAST_DAY = LocalDate.of(2027, 6, 30);

    /** Each entry is a country, the day on which its rates changed (omitted for its first rates), and the rates in per cent. */
    private static final String TABLE = """
            AT 20 13 10 5; AT 2022-01-01 20 13 10; AT 2026-07-01 20 13 10 4.9
            BE 21 12 6
            BG 20 9
            CY 19 9 5; CY 2023-07-21 19 9 5 3
            CZ 21 15 10; CZ 2024-01-01 21 12
            DE 19 7
            DK 25
            EE 20 9; EE 2022-08-01 20 9 5; EE 2024-01-01 22 9 5; EE 2025-01-01 22 13 9; EE 2025-07-01 24 13 9
            ES 21 10 4; ES 2022-07-01 21 10 5 4; ES 2024-10-01 21 10 7.5 5 4 2; ES 2025-01-01 21 10 4
            FI 24 14 10; FI 2024-09-01 25.5 14 10; FI 2026-01-01 25.5 13.5 10
            FR 20 10 5.5 2.1
            GR 24 13 6 4
            HR 25 13 5
            HU 27 18 5
            IE 23 13.5 9 4.8
            IT 22 10 5 4
            LT 21 9 5; LT 2026-01-01 21 12 5
            LU 17 14 8 3; LU 2023-01-01 16 13 7 3; LU 2024-01-01 17 14 8 3
            LV 21 12 5
            MT 18 7 5; MT 2024-01-01 18 12 7 5
            NL 21 9
            PL 23 8 5
            PT 23 13 6
            RO 19 9 5; RO 2025-08-01 21 11
            SE 25 12 6
            SI 22 9.5 5
            SK 20 10; SK 2023-01-01 20 10 5; SK 2025-01-01 23 19 5
            GB 20 5; IS 24 11; NO 25 15 12; CH 7.7 3.7 2.5; CH 2024-01-01 8.1 3.8 2.6
            AL 20 6; BA 17; MD 20 12 8; ME 21 15 7; MK 18 10 5; RS 20 10; TR 20 18 10 8 1; UA 20 14 7
            AR 21 10.5; CL 19; CO 19 5; IL 18 17; IN 40 28 18 12 9 6 5 2.5; MA 20 10
            """;

    private static final Map<Territory.Region, String> OF_REGIONS = Map.of(
            Territory.Region.JUNGHOLZ_AND_MITTELBERG, "19",
            Territory.Region.MADEIRA_AND_THE_AZORES, "22 16 12 9 5 4",
            Territory.Region.CORSICA, "13 0.9",
            Territory.Region.AEGEAN_ISLANDS, "17 9");

    private static final Map<String, NavigableMap<LocalDate, List<BigDecimal>>> BY_COUNTRY = parse();

    private VatRates() {}

    /** Whether the table can be trusted for a sale of that day. */
    static boolean cover(LocalDate day) {
        return !day.isBefore(FIRST_DAY) && !day.isAfter(LAST_DAY);
    }

    static boolean know(Territory place) {
        return BY_COUNTRY.containsKey(place.country()) && place.region() != Territory.Region.OUTSIDE_THE_VAT_AREA;
    }

    static boolean has(Territory place, LocalDate day, @Nullable BigDecimal rate) {
        return rate != null && of(place, day).stream().anyMatch(known -> known.compareTo(rate) == 0);
    }

    /** As fractions, the standard rate first. None for a place that the table lacks. */
    static List<BigDecimal> of(Territory place, LocalDate day) {
        if (!know(place)) {
            return List.of();
        }
        String regional = place.region() == null ? "" : OF_REGIONS.getOrDefault(place.region(), "");
        List<BigDecimal> national =
                requireNonNull(BY_COUNTRY.get(place.country())).floorEntry(day).getValue();
        return regional.isEmpty() ? national : Lists.joined(national, fractions(List.of(regional.split(" ", -1))));
    }

    private static Map<String, NavigableMap<LocalDate, List<BigDecimal>>> parse() {
        var table = new HashMap<String, NavigableMap<LocalDate, List<BigDecimal>>>();
        for (String entry : TABLE.strip().split("; |\\n", -1)) {
            List<String> words = List.of(entry.split(" ", -1));
            boolean dated = words.get(1).contains("-");
            LocalDate from = dated ? LocalDate.parse(words.get(1)) : LocalDate.MIN;
            List<BigDecimal> rates = fractions(words.subList(dated ? 2 : 1, words.size()));
            table.computeIfAbsent(words.get(0), country -> new TreeMap<>()).put(from, rates);
        }
        return table;
    }

    private static List<BigDecimal> fractions(List<String> percents) {
        return percents.stream()
                .map(percent -> new BigDecimal(percent).movePointLeft(2))
                .toList();
    }
}
