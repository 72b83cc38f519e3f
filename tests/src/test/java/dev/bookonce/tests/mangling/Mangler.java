package dev.bookonce.tests.mangling;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.tests.histories.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Spoils JSON in seeded ways. */
final class Mangler {
    /** The one value below that is a possible id. */
    static final String PLANTED_ID = "7";

    private static final String HOLE = "to be filled in";
    private static final List<String> VALUES = List.of(
            PLANTED_ID,
            "null",
            "true",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "{\"id\": {}}",
            "0",
            "-1",
            "-2147483648",
            "1.5",
            "1e400",
            "1e2147483647",
            "1e-2147483647",
            "1e9999999999",
            "18446744073709551616",
            "9".repeat(1500),
            "[".repeat(600) + "]".repeat(600),
            "\"\"",
            "\" \"",
            "\"-0.001\"",
            "\"99999999999999999999\"",
            "\"NaN\"",
            "\"XXX\"",
            "\"usd\"",
            "\"UNKNOWN\"",
            "\"a\\r\\nX-Injected: 1\"",
            "\"\\u0000\\ud800\\uffff\"",
            "\"" + "é".repeat(3000) + "\"",
            "\"gid://shopify/Order/\"",
            "\"gid://shopify/Order/-1\"",
            "\"0001-01-01T00:00:00Z\"",
            "\"9999-12-31T23:59:59-18:00\"",
            "\"+999999999-12-31T23:59:59-18:00\"",
            "\"-999999999-01-01T00:00:00+18:00\"",
            "\"2026-02-30T00:00:00Z\"",
            "\"Mars/Olympus\"");

    /** @param path where the one change was made, as a JSON pointer */
    record Changed(String json, String path) {}

    private record Place(JsonNode parent, String name, String path) {}

    private final Dice dice;

    Mangler(Dice dice) {
        this.dice = dice;
    }

    byte[] any(byte[] json) {
        return dice.percent(80) ? oneValue(json).json().getBytes(UTF_8) : bytes(json);
    }

    /** Drops, doubles or replaces one value, and leaves the rest well formed. */
    Changed oneValue(byte[] json) {
        JsonNode root = Json.MAPPER.readTree(json);
        var places = new ArrayList<Place>();
        collect(root, "", places);
        Place place = dice.oneOf(places);
        boolean replaces = dice.percent(80);
        if (place.parent() instanceof ObjectNode object) {
            object.remove(place.name());
            if (replaces) {
                object.put(place.name(), HOLE);
            }
        } else if (place.parent() instanceof ArrayNode array) {
            int index = Integer.parseInt(place.name());
            switch (dice.between(0, 2)) {
                case 0 -> array.set(index, HOLE);
                case 1 -> array.remove(index);
                default -> array.add(array.get(index));
            }
        }
        return new Changed(Json.write(root).replace('"' + HOLE + '"', dice.oneOf(VALUES)), place.path());
    }

    byte[] bytes(byte[] json) {
        int at = dice.between(0, json.length - 1);
        byte[] mangled = json.clone();
        switch (dice.between(0, 5)) {
            case 0 -> mangled = Arrays.copyOf(json, at);
            case 1 -> mangled = Arrays.copyOfRange(json, at, json.length);
            case 2 -> mangled = Arrays.copyOf(new String(json, UTF_8).getBytes(UTF_16LE), 2 * json.length - at % 2);
            case 3 -> Arrays.fill(mangled, 0, Math.min(json.length, dice.between(1, 3)), (byte) 0);
            case 4 -> mangled = new String(json, UTF_8).repeat(2).getBytes(UTF_8);
            default -> mangled[at] = (byte) dice.between(0, 255);
        }
        return mangled;
    }

    private static void collect(JsonNode node, String path, List<Place> places) {
        Stream<String> names = node.isArray()
                ? IntStream.range(0, node.size()).mapToObj(Integer::toString)
                : node.propertyNames().stream();
        names.forEach(name -> {
            places.add(new Place(node, name, path + "/" + name));
            collect(node.at("/" + name), path + "/" + name, places);
        });
    }
}
