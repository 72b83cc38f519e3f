package dev.bookonce.contract.feed;

import dev.bookonce.support.Digest;
import org.jspecify.annotations.Nullable;

/** A postal address. Any part may be missing. */
public record Address(
        @Nullable String name,
        @Nullable String company,
        @Nullable String address1,
        @Nullable String address2,
        @Nullable String city,
        @Nullable String province,
        @Nullable String zip,
        @Nullable String country) {

    static final Address NOWHERE = new Address(null, null, null, null, null, null, null, null);

    String hash() {
        return Digest.of(address1, address2, city, company, country, name, province, zip);
    }
}
