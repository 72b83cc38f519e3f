package dev.bookonce.ledger.booked;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names a hold's cause exactly, so that settling one hold settles no other.
 *
 * @param subject the refund, the sale or the difference that the hold is about; null if it is about the whole order
 * @param asOf the order's {@code updatedAt}, for a hold whose dismissal covers all that has happened until then
 */
public record HoldKey(
        HoldKind kind, @Nullable String subject, @Nullable Instant asOf) {

    /** The key that a person types to settle the hold, such as {@code refund-failed:5000001390}. */
    public String text() {
        return kind.label()
                + (subject == null ? "" : ":" + subject)
                + (asOf == null ? "" : ":" + asOf.getEpochSecond());
    }

    public HoldKey at(Instant updatedAt) {
        return new HoldKey(kind, subject, updatedAt);
    }

    public boolean hasTheCauseOf(HoldKey other) {
        return kind == other.kind && Objects.equals(subject, other.subject);
    }
}
