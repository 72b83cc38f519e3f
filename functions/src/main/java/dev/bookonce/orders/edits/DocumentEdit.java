package dev.bookonce.orders.edits;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.feed.Buyer;
import dev.bookonce.contract.feed.Details;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A checked {@code PATCH} body: some details, or some of the buyer. Keys that it leaves out stay; null clears one.
 *
 * @param was the details as the person saw them, as far as they say
 */
public record DocumentEdit(
        @Nullable ObjectNode details, @Nullable ObjectNode buyer, JsonNode was) {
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

    public static DocumentEdit read(JsonNode json) {
        Fields body = Fields.of(json, "body", Requests.DocumentPatch.class);
        List<String> buyerKeys =
                Stream.concat(ADDRESS.stream(), Stream.of("taxId")).toList();
        String[] detailKeys = DETAILS.keySet().stream().sorted().toArray(String[]::new);
        Optional<Fields> details = body.object("details", detailKeys);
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
        body.object("was", detailKeys).ifPresent(was -> {
            if (buyer.isPresent()) {
                throw new InvalidInput("was", "goes with details only");
            }
            was.object(SHIPPING_ADDRESS, ADDRESS.toArray(String[]::new));
        });
        ObjectNode changes = (ObjectNode) json.path(part);
        return details.isPresent()
                ? new DocumentEdit(changes, null, json.path("was"))
                : new DocumentEdit(null, changes, json.path("was"));
    }

    /** The names of the changed fields, for the order's history. Their values are personal, and stay out of it. */
    String fields() {
        String part = details == null ? "buyer." : "details.";
        return changes().propertyNames().stream().map(name -> part + name).collect(joining(", "));
    }

    Set<Details.Field> detailFields() {
        return changes()
                .propertyStream()
                .flatMap(change -> change.getValue().isObject()
                        ? change.getValue().propertyNames().stream()
                                .map(part -> Json.MAPPER.convertValue("shipping_" + part, Details.Field.class))
                        : Stream.of(DETAILS.get(change.getKey())))
                .collect(toSet());
    }

    /** Refuses to overwrite a detail that has changed since the person saw it, unless it already has the value that they want. */
    void refuseIfStale(Details now) {
        JsonNode stored = Json.object(now);
        JsonNode wanted = Json.object(applyTo(now));
        Stream.concat(
                        Stream.of("note", "reference", "email"),
                        ADDRESS.stream().map(part -> SHIPPING_ADDRESS + "/" + part))
                .forEach(path -> {
                    String value = text(stored, path);
                    if (!was.at("/" + path).isMissingNode()
                            && !value.equals(text(was, path))
                            && !value.equals(text(wanted, path))) {
                        throw Refusal.conflict("Since you saw it, " + path.replace('/', '.') + " has been changed to \""
                                + value + "\". Nothing was saved.");
                    }
                });
    }

    /** A browser changes the line breaks of what it sends back. */
    private static String text(JsonNode details, String path) {
        return details.at("/" + path).stringValueOpt().orElse("").replaceAll("\\R", "\n");
    }

    Details applyTo(Details before) {
        return Json.MAPPER.treeToValue(merged(Json.object(before), changes()), Details.class);
    }

    Buyer applyTo(Buyer before) {
        Buyer buyer = Json.MAPPER
                .treeToValue(merged(Json.object(before), changes()), Buyer.class)
                .stripped();
        if (buyer.name() == null && buyer.company() == null) {
            throw new InvalidInput("buyer", "must have a name or a company");
        }
        return buyer;
    }

    private static void checkAddress(Fields address, List<String> keys) {
        keys.forEach(address::text);
        if (address.text("country")
                .filter(code -> !code.isBlank() && !code.strip().matches("[A-Z]{2}"))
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
