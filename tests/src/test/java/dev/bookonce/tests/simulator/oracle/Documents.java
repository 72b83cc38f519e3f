package dev.bookonce.tests.simulator.oracle;

import static dev.bookonce.tests.simulator.oracle.Violation.requireEqual;
import static dev.bookonce.tests.simulator.oracle.Violation.requireOneOf;

import dev.bookonce.practice.state.Contact;
import dev.bookonce.tests.simulator.oracle.Violation.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One shop's documents: their numbers, their details as the feed last gave them, and what a person did to them. */
final class Documents {
    private static final List<String> FIGURES = List.of(
            "currency",
            "net",
            "tax",
            "total",
            "taxes",
            "shopCurrency",
            "shopTax",
            "shopTotal",
            "exchangeRate",
            "lines");

    private final Timeline timeline;
    private final Map<String, Integer> lastInSeries = new HashMap<>();
    private final Map<String, JsonNode> entries = new LinkedHashMap<>();
    /** Those that were replaced, and their reversals, with which they sum to nothing. */
    private final Set<String> cancelled = new HashSet<>();

    private final Map<String, String> handNotes = new HashMap<>();
    /** By order. */
    private final Map<String, String> handBuyers = new HashMap<>();

    Documents(Timeline timeline) {
        this.timeline = timeline;
    }

    static boolean isInvoice(JsonNode entry) {
        return entry.at("/data/kind").asString().equals("invoice");
    }

    /** A series jumps to a first number that has been raised, and never goes back to one that has been lowered. */
    void issue(JsonNode entry) {
        boolean invoice = isInvoice(entry);
        String number = numberOf(entry);
        String prefix = (invoice ? "INV-" : "CN-")
                + (timeline.current().byYear()
                        ? entry.at("/data/date").asString().substring(0, "2026-".length())
                        : "");
        int next = lastInSeries.getOrDefault(prefix, 0) + 1;
        Stream<String> allowed = timeline.inForce()
                .map(terms -> Math.max(next, invoice ? terms.firstInvoice() : terms.firstCreditNote()))
                .map(place -> String.format(Locale.ROOT, "%s%06d", prefix, place));
        requireOneOf(Kind.NUMBER_OUT_OF_TURN, "The next number", allowed, number);
        lastInSeries.put(prefix, Integer.valueOf(number.substring(prefix.length())));
        entries.put(number, entry);
    }

    void update(JsonNode entry) {
        JsonNode before = entries.put(numberOf(entry), entry);
        requireSame(before, entry, Stream.concat(FIGURES.stream(), Stream.of("buyer", "date")));
    }

    void replace(JsonNode reversal, JsonNode replacement) {
        String number = replacement.at("/data/replaces").asString();
        JsonNode old = entries.get(number);
        if (!cancelled.add(number)) {
            throw new Violation(Kind.BOOKED_TWICE, number + " is cancelled twice.");
        }
        cancelled.add(numberOf(reversal));
        requireSame(old, reversal, Stream.concat(FIGURES.stream(), Stream.of("buyer")));
        requireSame(old, replacement, Stream.concat(FIGURES.stream(), Stream.of("kind")));
        requireEqual(Kind.INVENTED, "Whether " + number + " is reversed", true, isInvoice(old) != isInvoice(reversal));
        for (JsonNode heir : List.of(reversal, replacement)) {
            String what = "The date of " + numberOf(heir);
            requireOneOf(Kind.MISDATED, what, timeline.today().stream(), Fields.date(heir.path("data")));
            if (handNotes.containsKey(number)) {
                handNotes.put(numberOf(heir), handNotes.get(number));
            }
        }
    }

    List<String> standing() {
        return entries.keySet().stream()
                .filter(number -> !cancelled.contains(number))
                .toList();
    }

    void noteWasEdited(String number, String note) {
        handNotes.put(number, note);
    }

    void buyerWasCorrected(String number, String company) {
        handBuyers.put(orderOf(entries.get(number)), company);
    }

    void checkAtRest(Function<String, OrderTruth> orders) {
        entries.forEach((number, entry) -> {
            OrderTruth order = orders.apply(orderOf(entry));
            Stream<Contact> contacts = order.isDeleted()
                    ? order.states().stream().map(state -> state.contact())
                    : Stream.of(order.latest().contact());
            requireOneOf(
                    Kind.BOOKS_DIFFER,
                    "The note, email and reference of " + number,
                    contacts.map(
                            it -> Arrays.asList(handNotes.getOrDefault(number, it.note()), it.email(), it.poNumber())),
                    Stream.of("note", "email", "reference")
                            .map(field -> entry.at("/data/details/" + field).stringValue(null))
                            .toList());
        });
        standing().forEach(number -> checkBuyer(entries.get(number), orders));
    }

    /** With every document that stands made out to the last buyer, those of each other buyer sum to nothing. */
    private void checkBuyer(JsonNode entry, Function<String, OrderTruth> orders) {
        var billing = orders.apply(orderOf(entry)).latest().contact().billing();
        requireEqual(
                Kind.BOOKS_DIFFER,
                "The buyer on " + numberOf(entry),
                handBuyers.getOrDefault(orderOf(entry), billing == null ? null : billing.company()),
                entry.at("/data/buyer/company").stringValue(null));
    }

    private static void requireSame(JsonNode first, JsonNode second, Stream<String> fields) {
        fields.forEach(field -> requireEqual(
                Kind.ENTRY_CHANGED,
                "On " + numberOf(second) + ", the " + field + " of " + numberOf(first),
                first.path("data").path(field),
                second.path("data").path(field)));
    }

    private static String numberOf(JsonNode entry) {
        return entry.at("/data/number").asString();
    }

    private static String orderOf(JsonNode entry) {
        return entry.path("orderId").asString();
    }
}
