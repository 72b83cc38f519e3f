package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The seller or the buyer. */
record UblParty(
        @Nullable String name,
        @Nullable String taxId,
        Address address,
        @Nullable String country) {
    private static final Set<String> VAT_PREFIXES = Stream.concat(
                    Stream.of(Locale.getISOCountries()), Stream.of("EL", "XI"))
            .collect(toUnmodifiableSet());

    static UblParty seller(Document document) {
        Seller seller = requireNonNullElse(document.particulars().seller(), Seller.UNSTATED);
        return new UblParty(seller.name(), seller.taxId(), seller.address(), seller.country());
    }

    static UblParty buyer(Document document) {
        Buyer buyer = document.buyer().stripped();
        String country = Stream.concat(
                        Stream.ofNullable(buyer.country()), document.placeOfSupply().map(Supply::country).stream())
                .findFirst()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .orElse(null);
        return new UblParty(
                buyer.company() != null ? buyer.company() : buyer.name(), buyer.taxId(), buyer.address(), country);
    }

    /** Its tax id, if that is a VAT id: one that starts with its country. */
    Optional<String> vatId() {
        return Optional.ofNullable(taxId)
                .map(id -> id.replaceAll("[\\s.-]", "").toUpperCase(Locale.ROOT))
                .filter(id -> id.matches("[A-Z]{2}[0-9A-Z+*]{2,13}") && VAT_PREFIXES.contains(id.substring(0, 2)));
    }

    boolean hasACountry() {
        return country != null && Set.of(Locale.getISOCountries()).contains(country);
    }

    /** @param otherScheme for a tax id that is no VAT id, which the standard takes of the seller alone */
    void write(Xml party, @Nullable String otherScheme) {
        if (vatId().isEmpty() && taxId != null) {
            party.group("PartyIdentification").value("ID", taxId);
        }
        party.group("PostalAddress")
                .value("StreetName", address.address1())
                .value("AdditionalStreetName", address.address2())
                .value("CityName", address.city())
                .value("PostalZone", address.zip())
                .value("CountrySubentity", address.province())
                .group("Country")
                .value("IdentificationCode", country);
        if (vatId().isPresent() || (taxId != null && otherScheme != null)) {
            party.group("PartyTaxScheme")
                    .value("CompanyID", vatId().orElse(taxId))
                    .group("TaxScheme")
                    .value("ID", vatId().isPresent() ? "VAT" : otherScheme);
        }
        party.group("PartyLegalEntity").value("RegistrationName", name);
    }
}
