package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A document, in the parts that an e-invoice of one profile has. */
record EInvoice(
        Document document,
        UblProfile profile,
        Seller issuer,
        List<UblLine> lines,
        Map<VatCategory, List<TaxTotal>> categories) {
    /** @param today the seller in the current settings. A profile takes from it the contact and bank details that the document lacks */
    static EInvoice of(Document document, UblProfile profile, Seller today) {
        Seller issuer = requireNonNullElse(document.particulars().seller(), Seller.UNSTATED);
        List<UblLine> lines =
                document.figures().lines().stream().flatMap(UblLine::of).toList();
        Map<VatCategory, List<TaxTotal>> categories = lines.stream()
                .map(UblLine::row)
                .collect(groupingBy(VatCategory::of, LinkedHashMap::new, Collectors.toList()));
        Seller seller = profile == UblProfile.EN_16931 ? issuer : issuer.reachedAs(today);
        return new EInvoice(document, profile, seller, lines, categories);
    }

    UblParty seller() {
        return UblParty.of(issuer);
    }

    UblParty buyer() {
        return UblParty.buyer(document);
    }

    boolean has(String category) {
        return categories.keySet().stream().anyMatch(each -> each.code().equals(category));
    }

    /** Peppol has XRechnung's rules too, between two German parties. */
    boolean keepsGermanRules() {
        return profile == UblProfile.XRECHNUNG || isForPeppolWithin("DE");
    }

    Optional<PaymentMeans> paymentMeans() {
        // Between two Dutch parties, Peppol allows only a few codes, and needs none for a paid invoice.
        return PaymentMeans.of(document, issuer)
                .filter(means -> means.iban() != null || !isForPeppolWithin("NL"))
                .or(() -> Optional.of(PaymentMeans.NOT_DEFINED).filter(any -> keepsGermanRules()));
    }

    Optional<Supply> deliveredIn() {
        return document.placeOfSupply()
                .filter(supply -> Set.of(Locale.getISOCountries()).contains(supply.country()));
    }

    /** The shipping address or else the buyer's, if it is in the country of delivery and has a city and a postcode. */
    Optional<Address> deliveredTo() {
        Optional<String> country = deliveredIn().map(Supply::country);
        return Stream.of(document.details().shippingAddress(), document.buyer().address())
                .filter(address ->
                        address != null && country.isPresent() && country.get().equals(address.country()))
                .filter(address -> UblParty.hasAll(address.city(), address.zip()))
                .findFirst();
    }

    private boolean isForPeppolWithin(String country) {
        return profile == UblProfile.PEPPOL && country.equals(issuer.country()) && country.equals(buyer().country());
    }
}
