package dev.bookonce.practice.state;

import java.util.Locale;

/** The moments at which a shop may choose to invoice. */
public enum Trigger {
    CREATED,
    /** Before any cancellation, the payments received covered what was owed. */
    PAID,
    /** Before any cancellation, something had been shipped and no goods were left. With no goods, as {@link #PAID}. */
    FULFILLED,

    PAID_OR_FULFILLED;

    /** As a shop's settings spell it. */
    public String setting() {
        return this == PAID_OR_FULFILLED ? "paidOrFulfilled" : name().toLowerCase(Locale.ROOT);
    }
}
