package dev.bookonce.practice.state;

import org.jspecify.annotations.Nullable;

/** Who ordered, and the free text on the order. */
public record Contact(
        @Nullable String email,
        @Nullable String note,
        @Nullable String poNumber,
        @Nullable String taxId,
        @Nullable Address billing,
        @Nullable Address shipping) {
    public static final Contact NOBODY = new Contact(null, null, null, null, null, null);

    public Contact withEmail(@Nullable String value) {
        return new Contact(value, note, poNumber, taxId, billing, shipping);
    }

    public Contact withNote(@Nullable String value) {
        return new Contact(email, value, poNumber, taxId, billing, shipping);
    }

    public Contact withPoNumber(@Nullable String value) {
        return new Contact(email, note, value, taxId, billing, shipping);
    }

    public Contact withTaxId(@Nullable String value) {
        return new Contact(email, note, poNumber, value, billing, shipping);
    }

    public Contact withBilling(@Nullable Address value) {
        return new Contact(email, note, poNumber, taxId, value, shipping);
    }

    public Contact withShipping(@Nullable Address value) {
        return new Contact(email, note, poNumber, taxId, billing, value);
    }
}
