package dev.bookonce.ledger.book;

import org.jspecify.annotations.Nullable;

/**
 * Names a hold's cause exactly, so that settling it settles nothing else.
 *
 * @param subject the refund, the sale or the difference that it is about; null if it is about the whole order
 */
public record HoldKey(HoldKind kind, @Nullable String subject) {

    /** What a person gives to settle it, such as {@code refund-failed:5000001390}. */
    public String text() {
        return subject == null ? kind.label() : kind.label() + ":" + subject;
    }
}
