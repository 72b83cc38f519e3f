package dev.bookonce.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.api.DocumentView;
import dev.bookonce.contract.feed.Address;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.Seller;
import dev.bookonce.contract.feed.TaxTreatment;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document as a page to print, and as an e-invoice. */
final class DocumentPages {
    private DocumentPages() {}

    /** @param reasons why lines bear no tax; a line's mark is its reason's place here */
    record Sheet(
            List<List<String>> seller,
            List<List<String>> buyer,
            List<List<String>> shippedTo,
            List<Reason> reasons,
            @Nullable BigDecimal payable) {}

    record Reason(TaxTreatment treatment, String wording) {}

    static Reply page(Visit visit) {
        DocumentView view = find(visit);
        Document document = view.document();
        Figures figures = document.figures();
        Address shipping = document.details().shippingAddress();
        BigDecimal prepaid = document.particulars().prepaid();
        var sheet = new Sheet(
                PostalLines.of(requireNonNullElse(document.particulars().seller(), Seller.UNSTATED)
                        .address()),
                PostalLines.of(document.buyer().address()),
                shipping == null ? List.of() : PostalLines.of(shipping),
                figures.lines().stream()
                        .flatMap(line -> Stream.ofNullable(line.taxTreatment()))
                        .filter(treatment -> treatment != TaxTreatment.TAXED && treatment != TaxTreatment.UNTAXED)
                        .distinct()
                        .map(treatment -> new Reason(treatment, treatment.wording()))
                        .toList(),
                prepaid == null ? null : figures.total().subtract(prepaid));
        return visit.page("document", Map.of("doc", view, "sheet", sheet));
    }

    /** Only a style sheet can write in a page's margin, and the console allows none inline. */
    static Reply margins(Visit visit) {
        Document document = find(visit).document();
        String title = (document.heading().number() + ", amounts in "
                        + document.figures().currency())
                .replaceAll("[^\\w .,-]", "");
        return new Reply.Text("text/css; charset=utf-8", "@page { @bottom-left { content: \"" + title + "\"; } }");
    }

    static Reply ubl(Visit visit) {
        return new Reply.Download(
                visit.path("number") + ".xml",
                "application/xml; charset=utf-8",
                new String(visit.shop().ubl(visit.path("number")), UTF_8));
    }

    private static DocumentView find(Visit visit) {
        return visit.shop().at("documents", visit.path("number")).get(DocumentView.class);
    }
}
