package dev.bookonce.contract.feed;

import dev.bookonce.contract.json.Json;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/**
 * An entry as the feed publishes it; docs/feed.md is the contract.
 *
 * @param data kept as JSON, so that an entry reads for ever as it was written, whatever fields later ones gain
 */
public record FeedEntry(
        int version, long seq, String id, EntryType type, String shop, String orderId, Instant at, ObjectNode data) {

    public static final int VERSION = 1;

    /** A hash of an email address gives it away to a guess, so the hashes count as personal too. */
    private static final List<String> PERSONAL = List.of("buyer", "details", "fiscalHash", "detailsHash");

    /** When what it records happened, in the shop's zone. */
    public LocalDate date() {
        return LocalDate.parse(data.path("date").asString());
    }

    public Document document() {
        return dataAs(Document.class);
    }

    public Payment payment() {
        return dataAs(Payment.class);
    }

    public StockMoves stock() {
        return dataAs(StockMoves.class);
    }

    /** For a record that has only some of the fields, such as a document's {@link Document.Heading}. */
    public <T extends Record> T dataAs(Class<T> shape) {
        return Json.MAPPER.treeToValue(data, shape);
    }

    public FeedEntry with(ObjectNode otherData) {
        return new FeedEntry(version, seq, id, type, shop, orderId, at, otherData);
    }

    public FeedEntry withPersonalDataOf(Document document) {
        return with(data.deepCopy().setAll(Json.object(document).retain(PERSONAL)));
    }

    public FeedEntry withoutPersonalData() {
        return with(data.deepCopy().without(PERSONAL));
    }

    public FeedEntry without(String... fields) {
        return with(data.deepCopy().without(List.of(fields)));
    }
}
