package dev.bookonce.accounting.ubl;

import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.VatId;
import dev.bookonce.support.Words;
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
        @Nullable String country,
        @Nullable String email,
        @Nullable String phone) {
    static UblParty of(Seller seller) {
        return new UblParty(
                seller.name(), seller.taxId(), seller.address(), seller.country(), seller.email(), seller.phone());
    }

    static UblParty buyer(Document document) {
        Buyer buyer = document.buyer().stripped();
        String country = Optional.ofNullable(buyer.country())
                .or(() -> document.placeOfSupply().map(Supply::country))
                .map(code -> code.toUpperCase(Locale.ROOT))
                .orElse(null);
        return new UblParty(
                buyer.company() != null ? buyer.company() : buyer.name(),
                buyer.taxId(),
                buyer.address(),
                country,
                document.details().email(),
                null);
    }

    static boolean hasAll(@Nullable String... parts) {
        return Stream.of(parts).noneMatch(part -> Words.text(part).isBlank());
    }

    Optional<VatId> vatId() {
        return VatId.of(taxId);
    }

    boolean hasACountry() {
        return country != null && Set.of(Locale.getISOCountries()).contains(country);
    }

    boolean hasAWholeAddress() {
        return hasAll(address.address1(), address.city(), address.zip());
    }

    /** Peppol delivers to no email address. */
    Optional<Endpoint> endpoint(UblProfile profile) {
        Optional<Endpoint> ofVatId = vatId().flatMap(Endpoint::of);
        return switch (profile) {
            case EN_16931 -> Optional.empty();
            case XRECHNUNG ->
                Optional.ofNullable(email)
                        .filter(UblParty::hasAll)
                        .map(Endpoint::ofEmail)
                        .or(() -> ofVatId);
            case PEPPOL -> ofVatId;
        };
    }

    void writeAsSeller(Xml party, UblProfile profile) {
        write(party, profile, "FC");
        if (email != null || phone != null) {
            party.group("Contact").value("Name", name).value("Telephone", phone).value("ElectronicMail", email);
        }
    }

    void writeAsBuyer(Xml party, UblProfile profile) {
        write(party, profile, null);
    }

    /** @param otherScheme the scheme for a tax id that is not a VAT id; the standard allows such an id only for the seller */
    private void write(Xml party, UblProfile profile, @Nullable String otherScheme) {
        endpoint(profile)
                .ifPresent(endpoint -> party.value("EndpointID", endpoint.id(), "schemeID", endpoint.scheme()));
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
                    .value("CompanyID", vatId().map(VatId::text).orElse(taxId))
                    .group("TaxScheme")
                    .value("ID", vatId().isPresent() ? "VAT" : otherScheme);
        }
        party.group("PartyLegalEntity").value("RegistrationName", name);
    }
}
