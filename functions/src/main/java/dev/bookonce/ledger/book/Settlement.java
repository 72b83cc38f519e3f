package dev.bookonce.ledger.book;

import java.time.Instant;

/** A person's decision about one hold. It stands for as long as the hold has the same cause. */
public record Settlement(String hold, Action action, String reason, String by, Instant at) {

    public enum Action {
        /** Book what was held back, as Shopify has it. */
        BOOK,
        /** Book nothing for it. */
        DISMISS
    }
}
