package dev.bookonce.storefront;

import dev.bookonce.ledger.snapshot.ShownOrder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a shop answers when it is asked for an order. */
public sealed interface OrderAnswer
        permits OrderAnswer.Found, OrderAnswer.Gone, OrderAnswer.Hidden, OrderAnswer.TooLarge, NotNow {
    /**
     * The whole order, for the bookkeeper.
     *
     * @param fingerprint as a {@link Listing} has it
     * @param shownUntil up to then the shop is sure to show it, so that its absence would mean deletion
     */
    record Found(ShownOrder order, String fingerprint, Instant shownUntil) implements OrderAnswer {
        /** Starts a fingerprint that was made while the shop hid a part of the order. */
        public static final String PARTIAL = "hidden:";

        /** Whether the order is as it was before. A partial fingerprint differs from a whole one anyway, so then the time decides. */
        public boolean isAs(@Nullable String before, Instant updatedBefore) {
            return fingerprint.equals(before)
                    || (before != null
                            && before.startsWith(PARTIAL) != fingerprint.startsWith(PARTIAL)
                            && order.updatedAt().equals(updatedBefore));
        }
    }

    /** The shop has no such order: it was deleted, or is not there yet. */
    record Gone(String reason) implements OrderAnswer {}

    /** The shop may have it, and will not say until a person has applied the fix. */
    record Hidden(String reason, String fix) implements OrderAnswer {}

    /** It is past the stated limits, so a person must book it. */
    record TooLarge(String reason) implements OrderAnswer {}
}
