package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Whether a line bears tax, and if not, why. */
public enum TaxTreatment {
    @JsonProperty("taxed")
    TAXED("Taxed"),
    @JsonProperty("zero_rated")
    ZERO_RATED("Zero-rated supply"),
    @JsonProperty("reverse_charge")
    REVERSE_CHARGE("Reverse charge: the buyer accounts for the VAT on this intra-Community supply"),
    @JsonProperty("export")
    EXPORT("Export, exempt from tax"),
    @JsonProperty("exempt")
    EXEMPT("Exempt from tax"),
    /** Money that is no sale of the shop's own: a gift card, a tip or a duty. */
    @JsonProperty("out_of_scope")
    OUT_OF_SCOPE("Outside the scope of tax"),
    /** The shop gives no reason. */
    @JsonProperty("untaxed")
    UNTAXED("No tax was charged");

    private final String wording;

    TaxTreatment(String wording) {
        this.wording = wording;
    }

    /** As an invoice puts it. */
    public String wording() {
        return wording;
    }
}
