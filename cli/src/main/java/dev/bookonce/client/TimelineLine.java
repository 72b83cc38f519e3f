package dev.bookonce.client;
import dev.bookonce.support.Words;

import static dev.bookonce.support.Words.count;
import static dev.bookonce.support.Words.joined;
import static dev.bookonce.support.Words.label;
import static dev.bookonce.support.Words.text;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A line of an order's timeline.
 *
 * @param delivery the key of a delivery whose body is still kept
 * @param document the number of the document that it is about
 */
public record TimelineLine(
        String time,
        String kind,
        String what,
        String detail,
        @Nullable String delivery,
        @Nullable String document) {
    private static final int MOST_MOVES_NAMED = 5;

    public static List<TimelineLine> of(List<JsonNode> timeline) {
        Map<String, String> entries = timeline.stream()
                .filter(item -> item.has("entry"))
                .collect(toMap(
                        item -> text(item.path("entry"), "seq"),
                        item -> of(item, Map.of(), Set.of()).subject(),
                        (first, again) -> first));
        Set<String> decided = timeline.stream()
                .map(item -> text(item.path("decision"), "reason"))
                .collect(toSet());
        return timeline.stream().map(item -> of(item, entries, decided)).toList();
    }

    private String subject() {
        return document == null ? kind : document;
    }

    /**
     * @param entries what each of the order's feed entries is about, by its position
     * @param decided the reasons that a decision gives, which every delivery during it would repeat
     */
    private static TimelineLine of(JsonNode item, Map<String, String> entries, Set<String> decided) {
        String time = Words.time(item, "at");
        String kind = text(item, "kind");
        JsonNode it = item.path(kind);
        return switch (kind) {
            case "delivery" ->
                new TimelineLine(
                        time,
                        kind,
                        text(it, "topic"),
                        joined(
                                ": ",
                                text(it, "outcome"),
                                decided.contains(text(it, "reason")) ? "" : text(it, "reason")),
                        it.path("hasBody").asBoolean() ? text(it, "key") : null,
                        null);
            case "duplicate" -> plain(time, kind, text(it, "topic"), "came again, and booked nothing");
            case "decision" ->
                plain(
                        time,
                        kind,
                        text(it, "status") + ", by " + label(it, "cause"),
                        joined(
                                " ",
                                text(it, it.hasNonNull("what") ? "what" : "reason"),
                                it.hasNonNull("by") ? "(" + text(it, "by") + ")" : ""));
            case "entry" -> entry(time, text(it, "type"), it.path("data"));
            case "push" ->
                plain(
                        time,
                        kind,
                        entries.getOrDefault(text(it, "seq"), "an entry") + " to " + text(it, "destination"),
                        Words.push(it));
            default -> plain(time, kind, "", "");
        };
    }

    private static TimelineLine entry(String time, String type, JsonNode data) {
        String number = text(data, "number");
        String currency = text(data, "currency") + " ";
        return switch (type) {
            case "invoice.issued" -> new TimelineLine(time, "invoice", number, currency + text(data, "total"), null, number);
            case "credit_note.issued" ->
                new TimelineLine(time, "credit note", number, currency + text(data, "total"), null, number);
            case "document.updated" -> new TimelineLine(time, "details", number, "its details changed", null, number);
            case "payment.recorded" ->
                plain(time, text(data, "kind"), text(data, "gateway"), currency + text(data, "amount"));
            case "stock.moved" ->
                plain(time, "stock", count(data.path("moves").size(), "move"), moves(data.path("moves")));
            default -> plain(time, type, "", "");
        };
    }

    private static String moves(JsonNode moves) {
        String named = moves.valueStream()
                .limit(MOST_MOVES_NAMED)
                .map(move -> (move.hasNonNull("sku") ? text(move, "sku") : "variant " + text(move, "variantId")) + " "
                        + joined(", ", change(move, "reserved", "reserved"), change(move, "onHand", "on hand")))
                .collect(joining("; "));
        return moves.size() > MOST_MOVES_NAMED ? named + "; and " + (moves.size() - MOST_MOVES_NAMED) + " more" : named;
    }

    private static String change(JsonNode move, String field, String name) {
        long units = move.path(field).asLong();
        return units == 0 ? "" : name + (units > 0 ? " +" : " ") + units;
    }

    private static TimelineLine plain(String time, String kind, String what, String detail) {
        return new TimelineLine(time, kind, what, detail, null, null);
    }
}
