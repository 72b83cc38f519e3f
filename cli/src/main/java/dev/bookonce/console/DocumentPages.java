package dev.bookonce.console;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.client.ApiTrouble;
import dev.bookonce.contract.api.DocumentLine;
import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.api.UblProfile;
import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Line;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.TaxClass;
import dev.bookonce.contract.feed.TaxTreatment;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.Json;
import dev.bookonce.support.Words;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Lists documents, and shows one as a printable page or as an e-invoice. */
final class DocumentPages {
    private DocumentPages() {}

    /** @param reasons why lines bear no tax; a line's footnote mark is the position of its reason in this list */
    record Sheet(
            List<List<String>> seller,
            List<List<String>> buyer,
            List<List<String>> shippedTo,
            List<Reason> reasons,
            BigDecimal payable) {}

    /** @param name the line's tax class or, if it has none, its tax treatment */
    record Reason(String name, String wording) {
        static Stream<Reason> of(Line line) {
            TaxTreatment treatment = line.taxTreatment();
            TaxClass taxClass = line.taxClass();
            if (treatment == null || treatment == TaxTreatment.TAXED || treatment == TaxTreatment.UNTAXED) {
                return Stream.empty();
            }
            return Stream.of(
                    taxClass == null || taxClass.bearsTax()
                            ? new Reason(Json.name(treatment), treatment.wording())
                            : new Reason(Json.name(taxClass), taxClass.wording()));
        }
    }

    /** @param refusal why the e-invoice cannot be made; empty if it can */
    record EInvoice(UblProfile profile, String title, String refusal) {}

    static Reply list(Visit visit) {
        ListFilter filter = ListFilter.of(visit.form());
        return visit.page(
                "documents",
                Map.of(
                        "list",
                        filter.read(visit, visit.shop().at("documents"), "kind", DocumentLine.class),
                        "filter",
                        filter));
    }

    static Reply one(Visit visit) {
        DocumentView view = find(visit);
        Document document = view.document();
        Figures figures = document.figures();
        Address shipping = document.details().shippingAddress();

        var sheet = new Sheet(
                PostalLines.of(requireNonNullElse(document.particulars().seller(), Seller.UNSTATED)
                        .address()),
                PostalLines.of(document.buyer().address()),
                shipping == null ? List.of() : PostalLines.of(shipping),
                figures.lines().stream().flatMap(Reason::of).distinct().toList(),
                document.payable());
        return visit.page("document", Map.of("doc", view, "sheet", sheet, "eInvoices", eInvoices(visit)));
    }

    /**
     * Serves the text of the printed page's margins as a style sheet. Only CSS can write there, and the console forbids
     * inline styles.
     */
    static Reply margins(Visit visit) {
        Document document = find(visit).document();
        String title = (document.heading().number() + ", amounts in "
                        + document.figures().currency())
                .replaceAll("[^\\w .,-]", "");
        return new Reply.Text("text/css; charset=utf-8", "@page { @bottom-left { content: \"" + title + "\"; } }");
    }

    static Reply ubl(Visit visit) {
        String asked = visit.form().get("profile");
        byte[] xml = visit.shop()
                .ubl(
                        visit.path("number"),
                        asked.isEmpty()
                                ? UblProfile.EN_16931
                                : Fields.oneOf(List.of(UblProfile.values()), asked, "profile"));
        return new Reply.File(visit.path("number") + ".xml", out -> new PrintStream(out).writeBytes(xml));
    }

    /** A document that fails EN 16931 also fails the profiles built on it, so those are then not tried. */
    private static List<EInvoice> eInvoices(Visit visit) {
        EInvoice plain = eInvoice(visit, UblProfile.EN_16931);
        return plain.refusal().isEmpty()
                ? List.of(plain, eInvoice(visit, UblProfile.XRECHNUNG), eInvoice(visit, UblProfile.PEPPOL))
                : List.of(plain);
    }

    private static EInvoice eInvoice(Visit visit, UblProfile profile) {
        try {
            visit.shop().ubl(visit.path("number"), profile);
            return new EInvoice(profile, profile.title, "");
        } catch (ApiTrouble refusal) {
            return new EInvoice(profile, profile.title, Words.text(refusal.getMessage()));
        }
    }

    private static DocumentView find(Visit visit) {
        return visit.shop().at("documents", visit.path("number")).get(DocumentView.class);
    }
}
