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
        @Nullable String countryCode,
        @Nullable String provinceCode) {

    /** A made-up address for the name. */
    public static Address of(String name) {
        return new Address(name, null, "1 Example Street", null, "Springfield", "Oregon", "97477", "US", "OR");
    }

    /** A made-up address in a country that has no provinces. */
    public static Address in(String countryCode) {
        return new Address(
                "Sample Customer", null, "Example Street 1", null, "Sampletown", null, "10115", countryCode, null);
    }

    public Address withCompany(String newCompany) {
        return new Address(name, newCompany, address1, address2, city, province, zip, countryCode, provinceCode);
    }

    public Address withZip(String code) {
        return new Address(name, company, address1, address2, city, province, code, countryCode, provinceCode);
    }

    public Address withStreet(String street) {
        return new Address(name, company, street, address2, city, province, zip, countryCode, provinceCode);
    }
}
