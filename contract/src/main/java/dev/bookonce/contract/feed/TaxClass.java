package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whose tax a row of a document is or, if it bears none, why. It is fixed when the document is issued. */
public enum TaxClass {
    @JsonProperty("domestic")
    DOMESTIC(TaxTreatment.TAXED),
    @JsonProperty("oss")
    OSS(TaxTreatment.TAXED),
    @JsonProperty("foreign")
    FOREIGN(TaxTreatment.TAXED),
    @JsonProperty("channel")
    CHANNEL(TaxTreatment.TAXED),
    @JsonProperty("intra_eu")
    INTRA_EU(TaxTreatment.REVERSE_CHARGE),
    @JsonProperty("reverse_charge")
    REVERSE_CHARGE(TaxTreatment.REVERSE_CHARGE),
    @JsonProperty("export")
    EXPORT(TaxTreatment.EXPORT),
    @JsonProperty("exempt")
    EXEMPT(TaxTreatment.EXEMPT),
    @JsonProperty("zero_rated")
    ZERO_RATED(TaxTreatment.ZERO_RATED),
    @JsonProperty("out_of_scope")
    OUT_OF_SCOPE(TaxTreatment.OUT_OF_SCOPE),
    @JsonProperty("untaxed")
    UNTAXED(TaxTreatment.UNTAXED);

    private final TaxTreatment treatment;

    TaxClass(TaxTreatment treatment) {
        this.treatment = treatment;
    }

    public boolean bearsTax() {
        return treatment == TaxTreatment.TAXED;
    }

    /** Whether the buyer accounts for the tax, so that the sale is declared under their VAT id. */
    public boolean isDeclaredByBuyer() {
        return treatment == TaxTreatment.REVERSE_CHARGE;
    }

    /** Why a line of this class has no tax, as an invoice puts it. */
    public String wording() {
        return switch (this) {
            case INTRA_EU -> "Intra-Community supply, exempt from VAT under Article 138 of Directive 2006/112/EC";
            case REVERSE_CHARGE -> "Reverse charge: the buyer accounts for the VAT";
            case DOMESTIC, OSS, FOREIGN, CHANNEL -> TaxTreatment.UNTAXED.wording();
            case EXPORT, EXEMPT, ZERO_RATED, OUT_OF_SCOPE, UNTAXED -> treatment.wording();
        };
    }
}
