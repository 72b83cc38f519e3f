package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;

import dev.bookonce.practice.state.Contact;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One shop's documents: their numbers, their details as the feed last gave them, and what a person did to them. */
final class Documents {
    private final Map<String, Integer> lastInSeries = new HashMap<>();
    private final Map<String, JsonNode> entries = new LinkedHashMap<>();
    private final Map<String, String> replacedBy = new TreeMap<>();
    private final Map<String, String> handNotes = new HashMap<>();
    private final Map<String, String> handBuyers = new TreeMap<>();

    void issue(JsonNode entry, String prefix) {
        String number = entry.at("/data/number").asString();
        String next = String.format(Locale.ROOT, "%s-%06d", prefix, lastInSeries.merge(prefix, 1, Integer::sum));
        requireEqual(Kind.NUMBER_OUT_OF_TURN, "The next number", next, number);
        entries.put(number, entry);
    }

    void update(JsonNode entry) {
        String number = entry.at("/data/number").asString();
        JsonNode before = entries.put(number, entry);
        for (String fiscal : List.of("/data/buyer", "/data/lines", "/data/total")) {
            requireEqual(Kind.ENTRY_CHANGED, fiscal + " of " + number, before.at(fiscal), entry.at(fiscal));
        }
    }

    void replace(String old, String reversal, String replacement) {
        if (replacedBy.put(old, replacement) != null) {
            throw new Violation(Kind.BOOKED_TWICE, old + " is replaced twice.");
        }
        if (handNotes.containsKey(old)) {
            Stream.of(reversal, replacement).forEach(heir -> handNotes.put(heir, handNotes.get(old)));
        }
    }

    List<String> standing() {
        return entries.keySet().stream()
                .filter(number -> !replacedBy.containsKey(number))
                .toList();
    }

    void noteWasEdited(String number, String note) {
        handNotes.put(number, note);
    }

    void buyerWasCorrected(String number, String company) {
        handBuyers.put(number, company);
    }

    void checkAtRest(Function<String, Contact> contactOfOrder) {
        var companies = new TreeMap<String, String>();
        replacedBy.forEach((old, next) ->
                companies.put(old, entries.get(next).at("/data/buyer/company").asString()));
        requireEqual(Kind.BOOKS_DIFFER, "The buyers corrected by hand", handBuyers, companies);
        entries.forEach((number, entry) -> {
            Contact contact = contactOfOrder.apply(entry.path("orderId").asString());
            requireEqual(
                    Kind.BOOKS_DIFFER,
                    "The note, email and reference of " + number,
                    Arrays.asList(handNotes.getOrDefault(number, contact.note()), contact.email(), contact.poNumber()),
                    Stream.of("note", "email", "reference")
                            .map(field -> entry.at("/data/details/" + field).stringValue(null))
                            .toList());
        });
    }
}
