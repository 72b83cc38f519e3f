package dev.bookonce.storefront;

import dev.bookonce.contract.json.Json;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.node.ObjectNode;

/** Reads a few fields of a webhook's body and skips the rest, whatever its size. */
public final class WebhookBody {
    private static final ObjectReader VALUE =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private WebhookBody() {}

    /**
     * Hands those fields to {@code read}. Skipped fields leave one marker between them, so that a body with no other fields can be
     * recognised.
     *
     * @param unreadable gets the reason, if the body is no JSON object
     */
    public static <T> T skim(
            byte[] bytes, Set<String> fields, Function<ObjectNode, T> read, Function<String, T> unreadable) {
        ObjectNode body = Json.object();
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            if (!skim(parser, fields, body)) {
                return unreadable.apply("The body is not a JSON object.");
            }
        } catch (JacksonException | NumberFormatException e) {
            return unreadable.apply("The body is not JSON.");
        }
        return read.apply(body);
    }

    private static boolean skim(JsonParser parser, Set<String> fields, ObjectNode body) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            return false;
        }
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (fields.contains(name)) {
                body.set(name, VALUE.readTree(parser));
            } else {
                parser.skipChildren();
                body.putNull("…");
            }
        }
        return parser.nextToken() == null;
    }
}
