package dev.bookonce.store.row;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** An entry as the feed publishes it; docs/feed.md is the contract. It is stored in this form, so it never changes. */
public record FeedEntry(
        int version, long seq, String id, String type, String shop, String orderId, Instant at, ObjectNode data) {

    public static final int VERSION = 1;

    public static final String INVOICE = "invoice.issued";
    public static final String CREDIT_NOTE = "credit_note.issued";
    public static final String DOCUMENT_UPDATED = "document.updated";
    public static final String STOCK = "stock.moved";
    public static final String PAYMENT = "payment.recorded";

    public boolean issuesDocument() {
        return type.equals(INVOICE) || type.equals(CREDIT_NOTE);
    }

    public boolean carriesDocument() {
        return issuesDocument() || type.equals(DOCUMENT_UPDATED);
    }

    /** When what it records happened, in the shop's zone. */
    public LocalDate date() {
        return LocalDate.parse(data.path("date").asString());
    }

    public FeedEntry with(ObjectNode otherData) {
        return new FeedEntry(version, seq, id, type, shop, orderId, at, otherData);
    }

    public FeedEntry without(String... fields) {
        return with(data.deepCopy().without(List.of(fields)));
    }
}
