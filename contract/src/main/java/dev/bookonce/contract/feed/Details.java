package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bookonce.support.Digest;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of a document that has no fiscal meaning, and so may change after it is issued. */
public record Details(
        @Nullable String note,
        @Nullable String reference,
        @Nullable String email,
        @Nullable Address shippingAddress) {

    public static final Details NONE = new Details(null, null, null, null);

    public enum Field {
        @JsonProperty("note")
        NOTE,
        @JsonProperty("reference")
        REFERENCE,
        @JsonProperty("email")
        EMAIL,
        /** The whole shipping address. The constants that follow are its parts. */
        @JsonProperty("shipping_address")
        SHIPPING_ADDRESS,
        @JsonProperty("shipping_name")
        SHIPPING_NAME,
        @JsonProperty("shipping_company")
        SHIPPING_COMPANY,
        @JsonProperty("shipping_address1")
        SHIPPING_ADDRESS1,
        @JsonProperty("shipping_address2")
        SHIPPING_ADDRESS2,
        @JsonProperty("shipping_city")
        SHIPPING_CITY,
        @JsonProperty("shipping_province")
        SHIPPING_PROVINCE,
        @JsonProperty("shipping_zip")
        SHIPPING_ZIP,
        @JsonProperty("shipping_country")
        SHIPPING_COUNTRY
    }

    /** A copy with the given fields taken from {@code other}. */
    public Details taking(Collection<Field> fields, Details other) {
        return new Details(
                fields.contains(Field.NOTE) ? other.note : note,
                fields.contains(Field.REFERENCE) ? other.reference : reference,
                fields.contains(Field.EMAIL) ? other.email : email,
                fields.contains(Field.SHIPPING_ADDRESS) ? other.shippingAddress : addressTaking(fields, other));
    }

    private @Nullable Address addressTaking(Collection<Field> fields, Details other) {
        Function<Field, Address> from = part ->
                requireNonNullElse(fields.contains(part) ? other.shippingAddress : shippingAddress, Address.NOWHERE);
        var address = new Address(
                from.apply(Field.SHIPPING_NAME).name(),
                from.apply(Field.SHIPPING_COMPANY).company(),
                from.apply(Field.SHIPPING_ADDRESS1).address1(),
                from.apply(Field.SHIPPING_ADDRESS2).address2(),
                from.apply(Field.SHIPPING_CITY).city(),
                from.apply(Field.SHIPPING_PROVINCE).province(),
                from.apply(Field.SHIPPING_ZIP).zip(),
                from.apply(Field.SHIPPING_COUNTRY).country());
        return shippingAddress == null && address.equals(Address.NOWHERE) ? null : address;
    }

    public String hash() {
        return Digest.of(email, note, reference, shippingAddress == null ? null : shippingAddress.hash());
    }
}
