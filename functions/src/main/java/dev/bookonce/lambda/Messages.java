package dev.bookonce.lambda;

import dev.bookonce.contract.json.Json;
import dev.bookonce.runtime.StoredJson;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Unpacks a function's event. A schedule's tick has a {@code time}, and comes through the queue so that concurrency is limited. */
final class Messages {
    private Messages() {}

    /** Dispatches each message of an SQS batch, or the event itself if the function was invoked directly. */
    static <T> void dispatch(JsonNode event, Consumer<Instant> onTick, Class<T> type, Consumer<T> onMessage) {
        Stream<String> queued = event.path("Records")
                .valueStream()
                .map(record -> record.path("body").asString());
        for (String body : event.has("Records") ? queued.toList() : List.of(event.toString())) {
            Optional<Instant> tick =
                    Json.MAPPER.readTree(body).path("time").stringValueOpt().map(Instant::parse);
            tick.ifPresentOrElse(onTick, () -> onMessage.accept(StoredJson.read(body, type, "The message")));
        }
    }
}
