package dev.bookonce.contract.feed;

import dev.bookonce.support.Digest;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/** Who a document is made out to. It is fiscal: once issued, it changes only by a new document. */
@RecordBuilder
public record Buyer(
        @Nullable String name,
        @Nullable String company,
        @Nullable String taxId,
        @Nullable String address1,
        @Nullable String address2,
        @Nullable String city,
        @Nullable String province,
        @Nullable String zip,
        @Nullable String country)
        implements BuyerBuilder.With {

    public static final Buyer NOBODY = new Buyer(null, null, null, null, null, null, null, null, null);

    public static Buyer at(Address a, @Nullable String taxId) {
        return new Buyer(
                a.name(), a.company(), taxId, a.address1(), a.address2(), a.city(), a.province(), a.zip(), a.country());
    }

    /** Without the white space around each part, which nobody can see on a document. */
    public Buyer stripped() {
        return new Buyer(
                strip(name),
                strip(company),
                strip(taxId),
                strip(address1),
                strip(address2),
                strip(city),
                strip(province),
                strip(zip),
                strip(country));
    }

    public boolean isSameAs(Buyer other) {
        return stripped().equals(other.stripped());
    }

    public String hash() {
        return Digest.of(address1, address2, city, company, country, name, province, taxId, zip);
    }

    private static @Nullable String strip(@Nullable String part) {
        String stripped = part == null ? "" : part.replace('\u00a0', ' ').strip();
        return stripped.isEmpty() ? null : stripped;
    }

    public Address address() {
        return new Address(name, company, address1, address2, city, province, zip, country);
    }
}
