package dev.bookonce.tests.platforms;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Reduces a reply to what two shops with the same trade must agree on: every path, and every value that is not their own.
 *
 * @param theShopsOwn the paths of ids, dates and the like. Only their type is compared, which tells a date from a null
 * @param compared is given a field's name and value, and returns what to compare of it: a missing node for nothing
 */
public record ReplyLikeness(Pattern theShopsOwn, BiFunction<String, JsonNode, JsonNode> compared) {
    public List<String> differences(JsonNode practice, JsonNode real) {
        Map<String, String> ours = of(practice);
        Map<String, String> theirs = of(real);
        return Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(path -> !Objects.equals(ours.get(path), theirs.get(path)))
                .map(path -> path + " is " + ours.get(path) + ", and really " + theirs.get(path))
                .toList();
    }

    private Map<String, String> of(JsonNode reply) {
        var values = new TreeMap<String, String>();
        collect("", reply, values);
        return values;
    }

    private void collect(String path, JsonNode node, Map<String, String> values) {
        if (node.isObject()) {
            node.forEachEntry((name, value) -> collect(path + "/" + name, compared.apply(name, value), values));
        } else if (node.isArray()) {
            values.put(path, node.size() + " items");
            IntStream.range(0, node.size()).forEach(i -> collect(path + "/" + i, node.get(i), values));
        } else if (!node.isMissingNode()) {
            values.put(
                    path,
                    theShopsOwn.matcher(path).matches() ? node.getNodeType().name() : node.toString());
        }
    }
}
