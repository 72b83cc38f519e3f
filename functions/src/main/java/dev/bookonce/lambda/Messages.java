package dev.bookonce.lambda;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** What a function is told. A schedule's tick comes through its queue, which limits how many run at once, and has a {@code time}. */
final class Messages {
    private Messages() {}

    /** Hands on each message of a batch from SQS, or the event itself where the function is invoked with a bare one. */
    static <T> void dispatch(JsonNode event, Consumer<Instant> onTick, Class<T> type, Consumer<T> onMessage) {
        List<String> bodies = event.has("Records")
                ? event.path("Records")
                        .valueStream()
                        .map(record -> record.path("body").asString())
                        .toList()
                : List.of(event.toString());
        for (String body : bodies) {
            Json.MAPPER
                    .readTree(body)
                    .path("time")
                    .stringValueOpt()
                    .map(Instant::parse)
                    .ifPresentOrElse(onTick, () -> onMessage.accept(StoredJson.read(body, type, "The message")));
        }
    }
}
