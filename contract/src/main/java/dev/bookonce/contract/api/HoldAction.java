package dev.bookonce.contract.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The two ways to settle a hold. */
public enum HoldAction {
    /** Issue the documents that were held back. */
    @JsonProperty("book")
    BOOK,
    /** Issue nothing for it. */
    @JsonProperty("dismiss")
    DISMISS
}
