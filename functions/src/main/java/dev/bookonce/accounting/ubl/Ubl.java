package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.support.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a document as UBL 2.1, to EN 16931 or a profile of it. */
public final class Ubl {
    private static final String STANDARD = "urn:cen.eu:en16931:2017";
    private static final String BILLING_PROCESS = "urn:fdc:peppol.eu:2017:poacc:billing:01:1.0";

    private final EInvoice parts;
    private final Document document;
    private final Figures figures;
    private final Particulars particulars;
    private final boolean invoice;
    private final boolean plain;

    private Ubl(EInvoice parts) {
        this.parts = parts;
        document = parts.document();
        figures = document.figures();
        particulars = document.particulars();
        invoice = document.heading().kind() == DocumentKind.INVOICE;
        plain = parts.profile() == UblProfile.EN_16931;
    }

    /**
     * Refuses, with the reason, a document that the profile cannot express.
     *
     * @param today the seller that the settings name now
     */
    public static String of(Document document, UblProfile profile, Seller today) {
        var parts = EInvoice.of(document, profile, today);
        new UblObstacles(parts).first().ifPresent(reason -> {
            throw new Refusal(
                    422,
                    document.heading().number() + " cannot be an e-invoice"
                            + (profile == UblProfile.EN_16931 ? "" : " for " + profile.title) + ": " + reason);
        });
        return new Ubl(parts).write();
    }

    private String write() {
        Xml root = Xml.root(invoice ? "Invoice" : "CreditNote");
        heading(root);
        parts.seller().writeAsSeller(root.group("AccountingSupplierParty").group("Party"), parts.profile());
        parts.buyer().writeAsBuyer(root.group("AccountingCustomerParty").group("Party"), parts.profile());
        delivery(root);
        parts.paymentMeans()
                .ifPresent(means -> means.write(
                        root.group("PaymentMeans"), document.heading().number()));
        root.group("PaymentTerms").value("Note", plain ? terms() : note(terms()));
        taxes(root);
        totals(root.group("LegalMonetaryTotal"));
        for (int i = 0; i < parts.lines().size(); i++) {
            parts.lines()
                    .get(i)
                    .write(
                            root.group(invoice ? "InvoiceLine" : "CreditNoteLine"),
                            i + 1,
                            invoice ? "InvoicedQuantity" : "CreditedQuantity",
                            figures.currency());
        }
        return root.text();
    }

    private void heading(Xml root) {
        Document.Heading heading = document.heading();
        String note = note(document.details().note());
        String footer = note(parts.issuer().footer());
        // A profile wants some reference, and the buyer knows the order by its name.
        String reference = requireNonNullElse(document.details().reference(), heading.orderName());
        root.value("CustomizationID", identifier())
                .value("ProfileID", plain ? null : BILLING_PROCESS)
                .value("ID", heading.number())
                .value("IssueDate", heading.date())
                .value("DueDate", invoice ? particulars.dueDate() : null)
                .value(invoice ? "InvoiceTypeCode" : "CreditNoteTypeCode", invoice ? 380 : 381)
                .value("Note", plain ? note : Words.joined("\n", note, footer))
                .value("Note", plain ? footer : null)
                .value("DocumentCurrencyCode", figures.currency())
                .value("TaxCurrencyCode", isForeign() ? figures.shopCurrency() : null)
                .value("BuyerReference", plain ? document.details().reference() : reference);
        if (parts.has("K") && particulars.suppliedOn() == null) {
            // An intra-EU supply must have a date, and these goods have not left yet.
            root.group("InvoicePeriod").value("StartDate", heading.happenedOn()).value("EndDate", heading.happenedOn());
        }
        root.group("OrderReference").value("ID", reference).value("SalesOrderID", heading.orderName());
        Stream.concat(
                        Stream.ofNullable(heading.corrects()).flatMap(List::stream),
                        Stream.ofNullable(heading.replaces()))
                .forEach(number -> root.group("BillingReference")
                        .group("InvoiceDocumentReference")
                        .value("ID", number));
        if (particulars.shopNumber() != null) {
            root.group("AdditionalDocumentReference")
                    .value("ID", particulars.shopNumber())
                    .value("DocumentDescription", "The shop's own number for this document");
        }
    }

    private String identifier() {
        return STANDARD
                + switch (parts.profile()) {
                    case EN_16931 -> "";
                    case XRECHNUNG -> "#compliant#urn:xeinkauf.de:kosit:xrechnung_3.0";
                    case PEPPOL -> "#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0";
                };
    }

    /** The standard reads what stands between two number signs in a note as the code of its subject. */
    private static @Nullable String note(@Nullable String text) {
        return text == null ? null : text.replace('#', '\uff03');
    }

    /** The German rules accept a place of delivery only with its city and postcode. */
    private void delivery(Xml root) {
        Optional<Address> address = parts.deliveredTo().filter(any -> !plain);
        Optional<Supply> place = parts.deliveredIn().filter(any -> address.isPresent() || !parts.keepsGermanRules());
        if (place.isPresent() || particulars.suppliedOn() != null) {
            Xml delivery = root.group("Delivery").value("ActualDeliveryDate", particulars.suppliedOn());
            place.ifPresent(supply -> delivery.group("DeliveryLocation")
                    .group("Address")
                    .value("CityName", address.map(Address::city).orElse(null))
                    .value("PostalZone", address.map(Address::zip).orElse(null))
                    .value("CountrySubentity", supply.province())
                    .group("Country")
                    .value("IdentificationCode", supply.country()));
        }
    }

    private String terms() {
        if (!invoice) {
            return "Refunded, or set against what is owed";
        }
        if (document.heading().corrects() != null) {
            return "Set against the credit note that is issued with it";
        }
        if (document.payable().signum() != 0) {
            return requireNonNullElse(particulars.paymentTerms(), "As agreed");
        }
        return particulars.credited() == null ? "Paid" : "Paid or credited";
    }

    private void taxes(Xml root) {
        String currency = figures.currency();
        Xml total = root.group("TaxTotal").amount("TaxAmount", figures.tax(), currency);
        parts.categories()
                .forEach((category, rows) -> category.write(
                        total.group("TaxSubtotal")
                                .amount("TaxableAmount", TaxTotal.sum(rows, TaxTotal::net), currency)
                                .amount("TaxAmount", TaxTotal.sum(rows, TaxTotal::amount), currency)
                                .group("TaxCategory"),
                        rows));
        if (isForeign()) {
            root.group("TaxTotal").amount("TaxAmount", figures.shopTax(), figures.shopCurrency());
        }
    }

    private void totals(Xml totals) {
        String currency = figures.currency();
        totals.amount("LineExtensionAmount", figures.net(), currency)
                .amount("TaxExclusiveAmount", figures.net(), currency)
                .amount("TaxInclusiveAmount", figures.total(), currency)
                .amount("PrepaidAmount", figures.total().subtract(document.payable()), currency)
                .amount("PayableAmount", document.payable(), currency);
    }

    private boolean isForeign() {
        return !figures.currency().equals(figures.shopCurrency());
    }
}
