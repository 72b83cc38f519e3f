package dev.bookonce.api;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.ledger.value.Buyer;
import dev.bookonce.ledger.value.Details;
import dev.bookonce.platform.Fields;
import dev.bookonce.platform.InvalidInput;
import dev.bookonce.platform.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A checked {@code PATCH} body: some details, or some of the buyer. Keys that it leaves out stay; null clears one. */
record DocumentEdit(@Nullable ObjectNode details, @Nullable ObjectNode buyer) {
    private static final List<String> ADDRESS =
            List.of("name", "company", "address1", "address2", "city", "province", "zip", "country");
    private static final String SHIPPING_ADDRESS = "shippingAddress";
    private static final Map<String, Details.Field> DETAILS = Map.of(
            "note",
            Details.Field.NOTE,
            "reference",
            Details.Field.REFERENCE,
            "email",
            Details.Field.EMAIL,
            SHIPPING_ADDRESS,
            Details.Field.SHIPPING_ADDRESS);

    static DocumentEdit read(Fields body, JsonNode json) {
        List<String> buyerKeys =
                Stream.concat(ADDRESS.stream(), Stream.of("taxId")).toList();
        Optional<Fields> details =
                body.object("details", DETAILS.keySet().stream().sorted().toArray(String[]::new));
        Optional<Fields> buyer = body.object("buyer", buyerKeys.toArray(String[]::new));
        if (details.isPresent() == buyer.isPresent()) {
            throw new InvalidInput("body", "must have either details or buyer");
        }
        String part = details.isPresent() ? "details" : "buyer";
        if (json.path(part).isEmpty()) {
            throw new InvalidInput(part, "must have at least one key");
        }
        buyer.ifPresent(fields -> checkAddress(fields, buyerKeys));
        details.ifPresent(fields -> {
            List.of("note", "reference", "email").forEach(fields::text);
            fields.object(SHIPPING_ADDRESS, ADDRESS.toArray(String[]::new))
                    .ifPresent(address -> checkAddress(address, ADDRESS));
        });
        ObjectNode changes = (ObjectNode) json.path(part);
        return details.isPresent() ? new DocumentEdit(changes, null) : new DocumentEdit(null, changes);
    }

    /** The keys, for the order's history, which never holds their values. */
    String fields() {
        String part = details == null ? "buyer." : "details.";
        return changes().propertyNames().stream().map(name -> part + name).collect(joining(", "));
    }

    Set<Details.Field> detailFields() {
        return changes().propertyNames().stream().map(DETAILS::get).collect(toSet());
    }

    Details applyTo(Details before) {
        return Json.MAPPER.treeToValue(merged(Json.object(before), changes()), Details.class);
    }

    Buyer applyTo(Buyer before) {
        return Json.MAPPER.treeToValue(merged(Json.object(before), changes()), Buyer.class);
    }

    private static void checkAddress(Fields address, List<String> keys) {
        keys.forEach(address::text);
        if (address.text("country")
                .filter(code -> !code.isBlank() && !code.matches("[A-Z]{2}"))
                .isPresent()) {
            throw address.invalid("country", "must be a code of two capitals, such as DE");
        }
    }

    private ObjectNode changes() {
        return requireNonNull(details == null ? buyer : details);
    }

    private static ObjectNode merged(ObjectNode before, ObjectNode changes) {
        changes.forEachEntry((name, value) -> {
            if (value instanceof ObjectNode inner) {
                before.set(name, merged(before.path(name) instanceof ObjectNode was ? was : Json.object(), inner));
            } else {
                // A cleared form field is an empty string, and means the same as null.
                before.put(
                        name,
                        value.stringValueOpt().filter(text -> !text.isBlank()).orElse(null));
            }
        });
        return before;
    }
}
