package dev.bookonce.contract.feed;

import org.jspecify.annotations.Nullable;

/**
 * Who issues a document.
 *
 * @param country a code such as DE
 * @param footer free text for the foot of the page, such as bank and register details
 */
public record Seller(
        @Nullable String name,
        @Nullable String taxId,
        @Nullable String address1,
        @Nullable String address2,
        @Nullable String city,
        @Nullable String province,
        @Nullable String zip,
        @Nullable String country,
        @Nullable String footer) {
    public static final Seller UNSTATED = new Seller(null, null, null, null, null, null, null, null, null);

    /** This seller, with its gaps filled from the other. An address is taken whole, so that two are never mixed. */
    public Seller over(Seller other) {
        Seller at = address1 == null ? other : this;
        return new Seller(
                either(name, other.name),
                either(taxId, other.taxId),
                at.address1,
                at.address2,
                at.city,
                at.province,
                at.zip,
                either(country, other.country),
                either(footer, other.footer));
    }

    public Address address() {
        return new Address(name, null, address1, address2, city, province, zip, country);
    }

    private static @Nullable String either(@Nullable String first, @Nullable String second) {
        return first != null ? first : second;
    }
}
