package dev.bookonce.lambda.routes;
import dev.bookonce.platform.Refusal;
import dev.bookonce.orders.DocumentEdit;
import dev.bookonce.api.Response;

import dev.bookonce.ledger.documents.HandEdits;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.ledger.booked.Issued;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.store.EntryFormat;
import dev.bookonce.feed.Feed;
import dev.bookonce.store.Layout;
import dev.bookonce.orders.OrderUpdate;
import dev.bookonce.shops.Shop;
import dev.bookonce.orders.OrderRow;
import dev.bookonce.feed.DocumentPointer;
import dev.bookonce.table.Table;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** A document as it stands now, and the two things that a person may change in it. */
final class DocumentRoutes {
    /** A prefix and a place are shorter. */
    private static final int LONGEST_NUMBER = 40;

    private DocumentRoutes() {}

    static Response get(Call call) {
        Layout rows = call.rows();
        OrderRow order = rows.orders()
                .cell(pointer(rows, call).orderId())
                .value(call.table())
                .orElseThrow();
        Feed feed = call.ports().feed(rows);
        return view(order, feed.document(call.path("number")));
    }

    /** Answers with the document that then stands: after a change of buyer, the new invoice. */
    static Response edit(Call call) {
        var edit = DocumentEdit.read(call.body("details", "buyer", "was"), call.json());
        Shop shop = call.shop();
        Feed feed = call.ports().feed(shop.rows());
        String orderId = pointer(shop.rows(), call).orderId();
        Document document = feed.document(call.path("number"));
        OrderRow order = call.ports()
                .orderBook()
                .amend(shop, orderId, open -> {
                    List<Draft> drafts = edit.buyer() == null
                            ? details(edit, document, open.order())
                            : buyer(edit, document, open.order(), feed, call);
                    var cause = call.by(
                            "edit",
                            "Changed " + edit.fields() + " of "
                                    + document.heading().number());
                    return drafts.isEmpty() ? Optional.empty() : Optional.of(OrderUpdate.of(open.order(), drafts, cause));
                })
                .order();
        String replacement = issued(order, document).replacedBy();
        return view(order, edit.buyer() == null || replacement == null ? document : feed.document(replacement))
                .withPersonalDataOf(shop.rows(), orderId);
    }

    private static List<Draft> details(DocumentEdit edit, Document document, OrderRow order) {
        if (order.booked().erasure() != Erasure.NONE) {
            throw Refusal.conflict("The order's personal data has been erased, and its details stay blank.");
        }
        Issued issued = issued(order, document);
        edit.refuseIfStale(issued.details());
        return HandEdits.details(issued, edit.detailFields(), edit.applyTo(issued.details()));
    }

    private static List<Draft> buyer(DocumentEdit edit, Document invoice, OrderRow order, Feed feed, Call call) {
        if (invoice.heading().kind() != DocumentKind.INVOICE) {
            throw new InvalidInput("buyer", "can be corrected on an invoice only");
        }
        if (order.booked().erasure() == Erasure.DETAILS_AND_BUYER) {
            throw Refusal.conflict("The order's buyer has been erased, and stays blank.");
        }
        Buyer buyer = edit.applyTo(invoice.buyer());
        String replacement = issued(order, invoice).replacedBy();
        if (replacement != null && !feed.document(replacement).buyer().isSameAs(buyer)) {
            throw Refusal.conflict(
                    invoice.heading().number() + " has been replaced by " + replacement + ". Correct that one.");
        }
        List<String> standing = Issued.standing(order.booked().documents()).stream()
                .map(Issued::number)
                .toList();
        if (replacement == null && !standing.contains(invoice.heading().number())) {
            throw Refusal.conflict(invoice.heading().number()
                    + " only reverses a credit note. Correct one of the order's standing invoices.");
        }
        // A request that is sent again finishes its own work, and does not undo a later correction.
        return replacement == null || standing.contains(replacement)
                ? HandEdits.buyer(standing.stream().map(feed::document).toList(), buyer, order.dateOf(call.now()))
                : List.of();
    }

    private static Response view(OrderRow order, Document asIssued) {
        Issued issued = issued(order, asIssued);
        ObjectNode data = EntryFormat.data(asIssued.with(asIssued.buyer(), issued.details()))
                .put("orderId", order.id());
        return Response.ok(issued.replacedBy() == null ? data : data.put("replacedBy", issued.replacedBy()));
    }

    private static Issued issued(OrderRow order, Document document) {
        return order.booked().document(document.heading().number()).orElseThrow();
    }

    static Optional<DocumentPointer> find(Layout rows, String number, Table table) {
        return number.length() > LONGEST_NUMBER
                ? Optional.empty()
                : rows.document(number).value(table);
    }

    private static DocumentPointer pointer(Layout rows, Call call) {
        return find(rows, call.path("number"), call.table())
                .orElseThrow(() -> Refusal.notFound("document " + call.path("number")));
    }
}
