package dev.bookonce.contract.settings;

import dev.bookonce.contract.json.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** A shop's settings as JSON: what may be shown of them, and which of their keys were chosen. */
public final class SettingsJson {
    /** A shop has either an access token or the other three. */
    static final List<String> CREDENTIALS = List.of("accessToken", "clientId", "clientSecret", "refreshToken");

    private static final List<String> SECRETS =
            List.of("webhookSecrets", "accessToken", "clientSecret", "refreshToken");
    private static final List<String> DESTINATIONS_SECRETS = List.of("secret", "apiKey");
    private static final ObjectNode USUAL_DESTINATION =
            Json.object().put("idempotent", false).put("stock", true);

    private SettingsJson() {}

    public static ObjectNode withoutSecrets(ShopSettings settings) {
        ObjectNode json = Json.object(settings).remove(SECRETS).removeNulls();
        json.withObject("seller").removeNulls();
        json.withArray("destinations")
                .forEach(
                        each -> ((ObjectNode) each).remove(DESTINATIONS_SECRETS).removeNulls());
        return json;
    }

    /**
     * A JSON pointer to each setting that would change if it were left out, such as {@code /destinations/erp/lookupUrl}.
     * Credentials are not among them, and neither is the trigger, which a shop keeps.
     */
    public static List<String> stated(ShopSettings settings) {
        ObjectNode usual = Json.object(SettingsReader.read(Json.object()
                .put("domain", settings.domain())
                .put("clientId", "any")
                .put("clientSecret", "any")));
        ObjectNode usualDestinations = usual.putObject("destinations");
        settings.destinations().forEach(each -> usualDestinations.set(each.name(), USUAL_DESTINATION));
        ObjectNode own = withoutSecrets(settings).remove(CREDENTIALS).without("invoiceOn");
        return differences(withDestinationsByName(own), usual, JsonPointer.empty())
                .toList();
    }

    /** Each value that is not null, by its pointer. The shop's own secrets are not among them, and its destinations' are. */
    public static Map<String, String> values(ShopSettings settings) {
        var values = new TreeMap<String, String>();
        JsonNode all = withDestinationsByName(Json.object(settings).remove(SECRETS));
        differences(all, NullNode.getInstance(), JsonPointer.empty())
                .filter(pointer -> !all.at(pointer).isNull())
                .forEach(pointer -> values.put(pointer, all.at(pointer).toString()));
        return values;
    }

    /** Keys the destinations by name, so that a pointer does not depend on their order. A dropped one is null. */
    static JsonNode withDestinationsByName(JsonNode settings) {
        if (!settings.isObject() || settings.path("destinations").isNull()) {
            return settings;
        }
        ObjectNode copy = Json.object().setAll((ObjectNode) settings);
        ObjectNode byName = copy.putObject("destinations");
        settings.path("destinations")
                .forEach(each -> byName.set(
                        each.path("name").asString(), each.path("url").isNull() ? null : each));
        return copy;
    }

    private static Stream<String> differences(JsonNode own, JsonNode usual, JsonPointer at) {
        if (!own.isObject()) {
            return own.equals(usual) ? Stream.empty() : Stream.of(at.toString());
        }
        return own.propertyStream()
                .flatMap(key -> differences(key.getValue(), usual.path(key.getKey()), at.appendProperty(key.getKey())));
    }
}
