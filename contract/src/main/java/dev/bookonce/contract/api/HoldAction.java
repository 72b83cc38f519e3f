package dev.bookonce.contract.api;

/** The two ways to settle a hold. */
public enum HoldAction {
    /** Issue the documents that were held back. */
    BOOK,
    /** Issue nothing for it. */
    DISMISS
}
