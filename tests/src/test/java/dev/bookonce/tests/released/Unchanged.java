package dev.bookonce.tests.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Compares what a release gave with what today's code gives. Fields and columns may be added, and nothing else may differ. */
final class Unchanged {
    private Unchanged() {}

    static void json(JsonNode then, JsonNode now, String place) {
        if (then.isObject()) {
            assertThat(now.isObject()).as(place).isTrue();
            then.forEachEntry((name, value) -> json(value, now.path(name), place + "/" + name));
        } else if (then.isArray()) {
            assertThat(now.isArray()).as(place).isTrue();
            assertThat(now.size()).as(place).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> json(then.get(i), now.get(i), place + "/" + i));
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }

    static void jsonLines(String then, String now, String place) {
        json(asArray(then), asArray(now), place);
    }

    /** New columns must follow the old. */
    static void csv(String then, String now, String place) {
        assertThat(now.split("\r\n", -1))
                .as(place)
                .zipSatisfy(
                        then.split("\r\n", -1),
                        (row, old) -> assertThat(row + ",").startsWith(old + ","));
    }

    private static JsonNode asArray(String lines) {
        return Json.MAPPER
                .createArrayNode()
                .addAll(lines.lines().map(Json.MAPPER::readTree).toList());
    }
}
