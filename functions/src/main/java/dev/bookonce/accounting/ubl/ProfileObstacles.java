package dev.bookonce.accounting.ubl;

import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a document lacks for XRechnung or for Peppol, beyond the standard itself. Each message says what to supply. */
record ProfileObstacles(EInvoice invoice) {
    /** Peppol asks sellers in these countries for a register's number or a tax office's mark, which no document has. */
    private static final Set<String> WITH_OWN_RULES = Set.of("DK", "GR", "IS");

    /** Reports every obstacle at once, so that one round of changes is enough. */
    Optional<String> all() {
        if (invoice.profile() == UblProfile.EN_16931) {
            return Optional.empty();
        }
        if (invoice.profile() == UblProfile.PEPPOL
                && WITH_OWN_RULES.contains(invoice.issuer().country())) {
            return Optional.of("Peppol has further rules for sellers in "
                    + invoice.issuer().country() + ", which BookOnce does not keep.");
        }
        List<String> lacking = Stream.of(ofTheSettings(), ofTheSeller(), ofTheBuyer(), ofTheSale())
                .flatMap(Optional::stream)
                .toList();
        return Optional.of(String.join(" Also, ", lacking)).filter(any -> !lacking.isEmpty());
    }

    private Optional<String> ofTheSettings() {
        Seller seller = invoice.issuer();
        String unset = Words.joined(
                " and ",
                invoice.keepsGermanRules() && seller.email() == null ? "seller.email" : null,
                invoice.keepsGermanRules() && seller.phone() == null ? "seller.phone" : null,
                PaymentMeans.isAskedFor(invoice.document()) && seller.iban() == null ? "seller.iban" : null);
        return when(!unset.isEmpty(), "it needs " + unset + " in the shop's settings.");
    }

    private Optional<String> ofTheSeller() {
        UblParty seller = invoice.seller();
        return when(
                        !seller.hasAWholeAddress(),
                        "it was issued without the seller's whole address. Set seller.address1, city and zip in the shop's settings."
                                + UblObstacles.REISSUE)
                .or(() -> when(
                        invoice.profile() == UblProfile.PEPPOL
                                && seller.endpoint(UblProfile.PEPPOL).isEmpty(),
                        "no Peppol address follows from the seller's tax id. Set seller.taxId to a European VAT id."
                                + UblObstacles.REISSUE));
    }

    private Optional<String> ofTheBuyer() {
        UblParty buyer = invoice.buyer();
        return when(!buyer.hasAWholeAddress(), "it lacks the buyer's address1, city or zip." + UblObstacles.CORRECT)
                .or(() -> when(
                        buyer.endpoint(invoice.profile()).isEmpty(),
                        invoice.profile() == UblProfile.PEPPOL
                                ? "no Peppol address follows from the buyer's taxId, which must be the VAT id of a member state, the United Kingdom or Switzerland."
                                        + UblObstacles.CORRECT
                                : "it lacks the buyer's email address. Give it in the document's details.email."));
    }

    private Optional<String> ofTheSale() {
        List<String> corrects = invoice.document().heading().corrects();
        boolean citesNothing = invoice.document().heading().kind() == DocumentKind.CREDIT_NOTE
                && (corrects == null || corrects.isEmpty());
        if (invoice.keepsGermanRules()
                && invoice.has("K")
                && invoice.deliveredTo().isEmpty()) {
            return Optional.of(
                    "it lacks the city and zip that the goods went to. Give them in the document's details.shippingAddress.");
        }
        boolean dutch = invoice.profile() == UblProfile.PEPPOL
                && "NL".equals(invoice.issuer().country());
        return when(citesNothing && dutch, "a Dutch credit note must cite its invoice, which is from before bookFrom.");
    }

    private static Optional<String> when(boolean applies, String obstacle) {
        return applies ? Optional.of(obstacle) : Optional.empty();
    }
}
