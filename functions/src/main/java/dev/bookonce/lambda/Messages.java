package dev.bookonce.lambda;

import dev.bookonce.contract.json.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a function is told. A schedule's tick comes through its queue, which limits how many run at once, and has a {@code time}. */
final class Messages {
    private Messages() {}

    /** The bodies of a batch from SQS, or the event itself where the function is invoked with a bare one. */
    static List<JsonNode> in(JsonNode event) {
        return event.has("Records")
                ? event.path("Records")
                        .valueStream()
                        .map(record -> Json.MAPPER.readTree(record.path("body").asString()))
                        .toList()
                : List.of(event);
    }
}
