package dev.bookonce.practice.state;

import org.jspecify.annotations.Nullable;

/** A billing or shipping address. */
public record Address(
        @Nullable String name,
        @Nullable String company,
        @Nullable String address1,
        @Nullable String address2,
        @Nullable String city,
        @Nullable String province,
        @Nullable String zip,
        @Nullable String countryCode) {

    /** A made-up address for the name. */
    public static Address of(String name) {
        return new Address(name, null, "1 Example Street", null, "Springfield", "Oregon", "97477", "US");
    }

    public Address withCompany(String newCompany) {
        return new Address(name, newCompany, address1, address2, city, province, zip, countryCode);
    }

    public Address withStreet(String street) {
        return new Address(name, company, street, address2, city, province, zip, countryCode);
    }
}
