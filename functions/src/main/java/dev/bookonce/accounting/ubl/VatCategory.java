package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.TaxTotal;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A VAT category of EN 16931, with its rate in per cent. */
record VatCategory(String code, BigDecimal percent) {
    static VatCategory of(TaxTotal row) {
        // The category for what is out of scope cannot share a document with any other, so that counts as exempt.
        String code = switch (row.treatment()) {
            case TAXED -> "S";
            case ZERO_RATED -> "Z";
            case REVERSE_CHARGE -> "AE";
            case EXPORT -> "G";
            case EXEMPT, OUT_OF_SCOPE, UNTAXED -> "E";
        };
        return new VatCategory(
                code,
                requireNonNullElse(row.rate(), BigDecimal.ZERO)
                        .movePointRight(2)
                        .stripTrailingZeros());
    }

    boolean needsAReason() {
        return !code.equals("S") && !code.equals("Z");
    }

    void write(Xml category, @Nullable String reason) {
        category.value("ID", code)
                .value("Percent", percent)
                .value("TaxExemptionReason", reason)
                .group("TaxScheme")
                .value("ID", "VAT");
    }
}
