package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTotal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** A VAT category of EN 16931, with its rate in per cent. */
record VatCategory(String code, BigDecimal percent) {
    private static final Map<String, String> REASON_CODES =
            Map.of("K", "VATEX-EU-IC", "AE", "VATEX-EU-AE", "G", "VATEX-EU-G");

    static VatCategory of(TaxTotal row) {
        // The out-of-scope category cannot share a document with any other, so such a row counts as exempt.
        String code = switch (row.treatment()) {
            case TAXED -> "S";
            case ZERO_RATED -> "Z";
            case REVERSE_CHARGE -> row.taxClass() == TaxClass.INTRA_EU ? "K" : "AE";
            case EXPORT -> "G";
            case EXEMPT, OUT_OF_SCOPE, UNTAXED -> "E";
        };
        return new VatCategory(
                code,
                requireNonNullElse(row.rate(), BigDecimal.ZERO)
                        .movePointRight(2)
                        .stripTrailingZeros());
    }

    /** @param rows the rows that the category sums up, for their exemption reasons; empty on a line */
    void write(Xml category, List<TaxTotal> rows) {
        List<TaxTotal> exempted = code.equals("S") || code.equals("Z") ? List.of() : rows;
        boolean classed = exempted.stream().anyMatch(row -> row.taxClass() != null);
        String reasons = exempted.stream().map(TaxTotal::wording).distinct().collect(joining("; "));
        category.value("ID", code)
                .value("Percent", percent)
                .value("TaxExemptionReasonCode", classed ? REASON_CODES.get(code) : null)
                .value("TaxExemptionReason", reasons)
                .group("TaxScheme")
                .value("ID", "VAT");
    }
}
