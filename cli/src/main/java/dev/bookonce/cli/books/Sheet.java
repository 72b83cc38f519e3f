package dev.bookonce.cli.books;

import static dev.bookonce.support.Words.amount;
import static dev.bookonce.support.Words.text;
import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.json.Json;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What can be exported, and its columns. Credit notes and refunds are negative, so that a column adds up. */
enum Sheet {
    DOCUMENTS("number kind date orderId orderName currency net tax total shopCurrency shopTax shopTotal exchangeRate"
            + " corrects replaces buyer=buyer/name buyer/company buyer/taxId buyer/country"
            + " details/email details/reference details/note"),
    LINES("number kind date orderId orderName currency lineKind=line/kind"
            + " line/sku line/title line/quantity line/net line/tax line/total"),
    TAXES("number kind date orderId orderName currency buyer/country levy/title levy/rate levy/net tax=levy/amount"),
    PAYMENTS("date orderId transactionId kind gateway currency amount shopCurrency shopAmount fxDifference"),
    STOCK("date orderId move/sku move/variantId move/locationId move/reserved move/onHand");

    static final String NAMES = "documents, lines, taxes, payments or stock";

    private static final Set<String> SIGNED_AMOUNTS = Set.of(
            "net",
            "tax",
            "total",
            "shopTax",
            "shopTotal",
            "line/net",
            "line/tax",
            "line/total",
            "levy/net",
            "levy/amount",
            "amount",
            "shopAmount");
    private static final Set<String> PLAIN_AMOUNTS = Set.of("exchangeRate", "fxDifference", "levy/rate");
    private static final Set<String> OUTGOING = Set.of("credit_note", "refund");

    /** Paths into an entry's data. Each is headed by its last word, unless it says {@code heading=path}. */
    private final String columns;

    Sheet(String columns) {
        this.columns = columns;
    }

    static final class Named implements ITypeConverter<Sheet> {
        @Override
        public Sheet convert(String typed) {
            return Stream.of(values())
                    .filter(sheet -> sheet.name().equalsIgnoreCase(typed))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + typed + "' is none of " + NAMES));
        }
    }

    List<String> headings() {
        return Stream.of(columns.split(" "))
                .map(column -> column.replaceFirst("=.*", "").replaceFirst(".*/", ""))
                .toList();
    }

    /** @param entries the period's, afresh at each call */
    Stream<List<Object>> rows(Supplier<Stream<JsonNode>> entries) {
        Stream<ObjectNode> records = switch (this) {
            case DOCUMENTS -> withDetailsOfToday(entries);
            case LINES ->
                documents(entries.get())
                        .flatMap(document ->
                                each(document, document.path("lines").valueStream(), "line"));
            case TAXES -> documents(entries.get()).flatMap(document -> each(document, Taxes.of(document), "levy"));
            case PAYMENTS -> data(entries.get(), "payment.recorded");
            case STOCK ->
                data(entries.get(), "stock.moved")
                        .flatMap(moved -> each(moved, moved.path("moves").valueStream(), "move"));
        };
        List<String> paths = Stream.of(columns.split(" "))
                .map(column -> column.replaceFirst(".*=", ""))
                .toList();
        return records.map(
                record -> paths.stream().map(path -> cell(record, path)).toList());
    }

    /** An update bears its document's date and follows it in the feed, so a first pass finds them all. */
    private static Stream<ObjectNode> withDetailsOfToday(Supplier<Stream<JsonNode>> entries) {
        var updated = new HashMap<String, JsonNode>();
        data(entries.get(), "document.updated")
                .forEach(update -> updated.put(text(update, "number"), update.path("details")));
        return documents(entries.get())
                .map(document -> document.set(
                        "details", updated.getOrDefault(text(document, "number"), document.path("details"))));
    }

    private static Stream<ObjectNode> documents(Stream<JsonNode> entries) {
        return data(entries, "invoice.issued", "credit_note.issued");
    }

    private static Stream<ObjectNode> data(Stream<JsonNode> entries, String... types) {
        return entries.filter(entry -> List.of(types).contains(text(entry, "type")))
                .map(entry -> ((ObjectNode) entry.path("data")).put("orderId", text(entry, "orderId")));
    }

    private static Stream<ObjectNode> each(ObjectNode record, Stream<JsonNode> parts, String as) {
        return parts.map(one -> Json.object().setAll(record).set(as, one));
    }

    private static Object cell(JsonNode record, String path) {
        JsonNode value = record.at("/" + path);
        boolean outgoing = OUTGOING.contains(text(record, "kind"));
        if (value.isIntegralNumber()) {
            return outgoing ? -value.asLong() : value.asLong();
        }
        if (value.isString() && (SIGNED_AMOUNTS.contains(path) || PLAIN_AMOUNTS.contains(path))) {
            var amount = new BigDecimal(value.asString());
            return outgoing && SIGNED_AMOUNTS.contains(path) ? amount.negate() : amount;
        }
        return value.isArray()
                ? value.valueStream().map(JsonNode::asString).collect(joining(" "))
                : value.stringValueOpt().orElse("");
    }
}
