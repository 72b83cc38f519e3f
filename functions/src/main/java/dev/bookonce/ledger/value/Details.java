package dev.bookonce.ledger.value;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The part of a document that has no fiscal meaning, and so may change after it is issued. */
public record Details(
        @Nullable String note,
        @Nullable String reference,
        @Nullable String email,
        @Nullable Address shippingAddress) {

    public static final Details NONE = new Details(null, null, null, null);

    public enum Field {
        NOTE,
        REFERENCE,
        EMAIL,
        SHIPPING_ADDRESS
    }

    /** These details, but with {@code fields} as {@code other} has them. */
    public Details taking(Collection<Field> fields, Details other) {
        return new Details(
                fields.contains(Field.NOTE) ? other.note : note,
                fields.contains(Field.REFERENCE) ? other.reference : reference,
                fields.contains(Field.EMAIL) ? other.email : email,
                fields.contains(Field.SHIPPING_ADDRESS) ? other.shippingAddress : shippingAddress);
    }

    public String hash() {
        return Digest.of(email, note, reference, shippingAddress == null ? null : shippingAddress.hash());
    }
}
