package dev.bookonce.accounting.ubl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Particulars;
import dev.bookonce.contract.feed.Supply;
import dev.bookonce.contract.feed.TaxTotal;
import dev.bookonce.platform.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a document as UBL 2.1, to EN 16931. */
public final class Ubl {
    private final Document document;
    private final Figures figures;
    private final Particulars particulars;
    private final boolean invoice;
    private final List<UblLine> lines;
    private final Map<VatCategory, List<TaxTotal>> categories;

    private Ubl(Document document) {
        this.document = document;
        figures = document.figures();
        particulars = document.particulars();
        invoice = document.heading().kind() == DocumentKind.INVOICE;
        lines = figures.lines().stream().flatMap(UblLine::of).toList();
        categories = lines.stream()
                .map(UblLine::row)
                .collect(groupingBy(VatCategory::of, LinkedHashMap::new, Collectors.toList()));
    }

    /** Refuses, with the reason, a document that the standard cannot express. */
    public static String of(Document document) {
        var ubl = new Ubl(document);
        new UblObstacles(document, UblParty.seller(document), UblParty.buyer(document), ubl.lines, ubl.categories)
                .first()
                .ifPresent(reason -> {
                    throw new Refusal(422, document.heading().number() + " cannot be an e-invoice: " + reason);
                });
        return ubl.write();
    }

    private String write() {
        Xml root = Xml.root(invoice ? "Invoice" : "CreditNote");
        heading(root);
        UblParty.seller(document).write(root.group("AccountingSupplierParty").group("Party"), "FC");
        UblParty.buyer(document).write(root.group("AccountingCustomerParty").group("Party"), null);
        delivery(root);
        root.group("PaymentTerms").value("Note", terms());
        taxes(root);
        totals(root.group("LegalMonetaryTotal"));
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i)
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
        root.value("CustomizationID", "urn:cen.eu:en16931:2017")
                .value("ID", heading.number())
                .value("IssueDate", heading.date())
                .value("DueDate", invoice ? particulars.dueDate() : null)
                .value(invoice ? "InvoiceTypeCode" : "CreditNoteTypeCode", invoice ? 380 : 381)
                .value("Note", note(document.details().note()))
                .value("Note", note(requireNonNull(particulars.seller()).footer()))
                .value("DocumentCurrencyCode", figures.currency())
                .value("TaxCurrencyCode", isForeign() ? figures.shopCurrency() : null)
                .value("BuyerReference", document.details().reference());
        root.group("OrderReference")
                .value("ID", requireNonNullElse(document.details().reference(), heading.orderName()))
                .value("SalesOrderID", heading.orderName());
        Stream.concat(
                        Stream.ofNullable(heading.corrects()).flatMap(List::stream),
                        Stream.ofNullable(heading.replaces()))
                .forEach(number -> root.group("BillingReference")
                        .group("InvoiceDocumentReference")
                        .value("ID", number));
    }

    /** The standard reads what stands between two number signs in a note as the code of its subject. */
    private static @Nullable String note(@Nullable String text) {
        return text == null ? null : text.replace('#', '\uff03');
    }

    private void delivery(Xml root) {
        Optional<Supply> place = document.placeOfSupply()
                .filter(supply -> Set.of(Locale.getISOCountries()).contains(supply.country()));
        if (place.isPresent() || particulars.suppliedOn() != null) {
            Xml delivery = root.group("Delivery").value("ActualDeliveryDate", particulars.suppliedOn());
            place.ifPresent(supply -> delivery.group("DeliveryLocation")
                    .group("Address")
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
        categories.forEach((category, rows) -> category.write(
                total.group("TaxSubtotal")
                        .amount("TaxableAmount", TaxTotal.sum(rows, TaxTotal::net), currency)
                        .amount("TaxAmount", TaxTotal.sum(rows, TaxTotal::amount), currency)
                        .group("TaxCategory"),
                category.needsAReason()
                        ? rows.stream()
                                .map(row -> row.treatment().wording())
                                .distinct()
                                .collect(joining("; "))
                        : null));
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
