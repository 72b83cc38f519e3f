package dev.bookonce.contract.feed;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;

/** The two series of documents. Both state positive amounts. */
public enum DocumentKind {
    @JsonProperty("invoice")
    INVOICE,
    @JsonProperty("credit_note")
    CREDIT_NOTE;

    public DocumentKind opposite() {
        return this == INVOICE ? CREDIT_NOTE : INVOICE;
    }

    /** Negates a credit note's amount, which gives what the document adds to the customer's debt. */
    public BigDecimal signed(BigDecimal amount) {
        return this == INVOICE ? amount : amount.negate();
    }
}
