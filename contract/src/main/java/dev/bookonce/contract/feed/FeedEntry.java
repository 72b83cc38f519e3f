package dev.bookonce.contract.feed;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.json.Json;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * An entry as the feed publishes it; docs/feed.md is the contract.
 *
 * @param tenant the shop's, added as the entry is published; null in a stored entry
 * @param orderId null for a payout, a statement or a period
 * @param data kept as JSON, so that an old entry stays as it was written when newer entries gain fields
 */
@RecordBuilder
public record FeedEntry(
        int version,
        long seq,
        String id,
        EntryType type,
        String shop,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String tenant,
        @Nullable String orderId,
        Instant at,
        ObjectNode data)
        implements FeedEntryBuilder.With {

    public static final int VERSION = 1;

    /** A hash of an email address gives it away to a guess, so the hashes count as personal too. */
    private static final List<String> PERSONAL =
            List.of("buyer", "details", "fiscalHash", "detailsHash", "by", "reason");

    /** Marks the update of a document whose period was closed. It keeps its date, and is no part of that period. */
    public static final String AFTER_CLOSING = "afterClosing";

    /** The order's id. Only for an entry that {@linkplain EntryType#isOfAnOrder belongs to an order}. */
    public String order() {
        return requireNonNull(orderId, "The entry is of no order");
    }

    /** The day that it is booked on, in the shop's zone. The closing of a period has none. */
    public LocalDate date() {
        return LocalDate.parse(data.path("date").asString());
    }

    /** The days on which it posts: its own date and, for a payout, the dates of its lines. */
    public Stream<LocalDate> days() {
        return switch (type) {
            case INVOICE, CREDIT_NOTE, STOCK, PAYMENT, STATEMENT -> Stream.of(date());
            case DOCUMENT_UPDATED -> data.has(AFTER_CLOSING) ? Stream.empty() : Stream.of(date());
            case PAYOUT, PAYOUT_REVERSED ->
                Stream.concat(Stream.of(date()), payout().lines().stream().map(Payout.Line::date))
                        .distinct();
            case PERIOD_CLOSED, PERIOD_REOPENED -> Stream.empty();
        };
    }

    /** The payout as it changes the books. A reversal is stored with the payout's own signs, and is negated here. */
    public Payout payout() {
        Payout stated = dataAs(Payout.class);
        return type == EntryType.PAYOUT_REVERSED ? stated.negated() : stated;
    }

    /** What a person knows it by, such as {@code INV-000012}. */
    public String title() {
        return switch (type) {
            case INVOICE, CREDIT_NOTE -> data.path("number").asString();
            case DOCUMENT_UPDATED -> "The update of " + data.path("number").asString();
            case STOCK -> "The stock move of order " + orderId;
            case PAYMENT ->
                "The " + data.path("kind").asString() + " "
                        + data.path("transactionId").asString() + " of order " + orderId;
            case PAYOUT -> "Payout " + data.path("payoutId").asString();
            case PAYOUT_REVERSED ->
                "The reversal of payout " + data.path("payoutId").asString();
            case STATEMENT ->
                "The statement of " + data.path("gateway").asString() + " for "
                        + data.path("happenedOn").asString();
            case PERIOD_CLOSED, PERIOD_REOPENED ->
                "The closing through " + data.path("closedThrough").asString();
        };
    }

    /** Part by part, since Jackson would copy the whole tree and go through that once for each unwrapped part. */
    public Document document() {
        record Personal(Buyer buyer, Details details) {}
        Personal personal = dataAs(Personal.class);
        return new Document(
                dataAs(Document.Heading.class),
                dataAs(Figures.class),
                dataAs(Particulars.class),
                personal.buyer(),
                personal.details());
    }

    public Payment payment() {
        return dataAs(Payment.class);
    }

    public StatementDay statement() {
        return dataAs(StatementDay.class);
    }

    public StockMoves stock() {
        return dataAs(StockMoves.class);
    }

    /** For a record that has only some of the fields, such as a document's {@link Document.Heading}. */
    public <T extends Record> T dataAs(Class<T> shape) {
        return Json.MAPPER.treeToValue(data, shape);
    }

    public FeedEntry withPersonalDataOf(Document document) {
        return withData(data.deepCopy().setAll(Json.object(document).retain(PERSONAL)));
    }

    public FeedEntry withoutPersonalData() {
        return withData(data.deepCopy().without(PERSONAL).without("customerId"));
    }

    public FeedEntry without(String... fields) {
        return withData(data.deepCopy().without(List.of(fields)));
    }
}
