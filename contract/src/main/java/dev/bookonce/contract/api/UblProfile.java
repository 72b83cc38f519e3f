package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The standard that an e-invoice follows. */
public enum UblProfile {
    @JsonProperty("ubl")
    EN_16931("UBL"),
    @JsonProperty("xrechnung")
    XRECHNUNG("XRechnung"),
    @JsonProperty("peppol")
    PEPPOL("Peppol");

    public final String title;

    UblProfile(String title) {
        this.title = title;
    }
}
