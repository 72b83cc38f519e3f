package dev.bookonce.store;

import dev.bookonce.ledger.booked.Erasure;
import dev.bookonce.contract.feed.Document;
import dev.bookonce.contract.feed.DocumentKind;
import dev.bookonce.ledger.entry.Entry;
import dev.bookonce.contract.feed.Figures;
import dev.bookonce.contract.feed.StockMove;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.support.Digest;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.feed.FeedEntry;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import tools.jackson.databind.node.ObjectNode;

/** Writes the ledger's entries in the feed's public form, and reads documents and moves back from it. */
public final class EntryFormat {
    private EntryFormat() {}

    static FeedEntry publish(Entry entry, String shop, String orderId, long seq, Instant at) {
        String id = "entry_" + Digest.of(shop, orderId, entry.key());
        BiFunction<String, ObjectNode, FeedEntry> as =
                (type, data) -> new FeedEntry(FeedEntry.VERSION, seq, id, type, shop, orderId, at, data);
        if (entry instanceof Entry.DocumentIssued issued) {
            boolean invoice = issued.document().heading().kind() == DocumentKind.INVOICE;
            return as.apply(invoice ? FeedEntry.INVOICE : FeedEntry.CREDIT_NOTE, data(issued.document()));
        } else if (entry instanceof Entry.DocumentUpdated updated) {
            return as.apply(FeedEntry.DOCUMENT_UPDATED, data(updated.document()));
        } else if (entry instanceof Entry.StockMoved moved) {
            return as.apply(FeedEntry.STOCK, Json.object(moved).without("key"));
        }
        return as.apply(FeedEntry.PAYMENT, Json.object(((Entry.PaymentRecorded) entry).payment()));
    }

    public static ObjectNode data(Document document) {
        ObjectNode data = Json.object(document.heading()).removeNulls();
        if (document.heading().kind() == DocumentKind.INVOICE
                && document.heading().corrects().isEmpty()) {
            data.remove("corrects");
        }
        data.setAll(Json.object(document.figures()));
        data.set("buyer", Json.object(document.buyer()));
        data.set("details", Json.object(document.details()));
        return data.put("fiscalHash", document.fiscalHash())
                .put("detailsHash", document.details().hash());
    }

    public static Document document(FeedEntry entry) {
        ObjectNode data = entry.data();
        ObjectNode heading = Json.object().setAll(data);
        heading.putIfAbsent("corrects", heading.arrayNode());
        return new Document(
                Json.MAPPER.treeToValue(heading, Document.Heading.class),
                Json.MAPPER.treeToValue(data, Figures.class),
                Json.MAPPER.treeToValue(data.path("buyer"), Buyer.class),
                Json.MAPPER.treeToValue(data.path("details"), Details.class));
    }

    public static List<StockMove> moves(FeedEntry entry) {
        return entry.data()
                .path("moves")
                .valueStream()
                .map(move -> Json.MAPPER.treeToValue(move, StockMove.class))
                .toList();
    }

    /** The hashes go with what they were made from: a hash of an email address gives it away to a guess. */
    static FeedEntry erased(FeedEntry entry, Erasure erasure) {
        Document document = document(entry);
        ObjectNode blanked = data(document.with(erasure.leaves(document.buyer()), erasure.leaves(document.details())));
        return entry.with(
                entry.data().deepCopy().setAll(blanked.retain("buyer", "details", "fiscalHash", "detailsHash")));
    }

    public static FeedEntry withoutPersonalData(FeedEntry entry) {
        return entry.without("buyer", "details", "fiscalHash", "detailsHash");
    }
}
