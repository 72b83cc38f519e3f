package dev.bookonce.runtime;

import dev.bookonce.contract.json.Json;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Structured logs, one JSON line each, with metrics embedded as CloudWatch reads them. Log ids, never contents. */
public record Telemetry(Consumer<String> lines, Clock clock, String stack) {

    public static final String DELIVERY_ACCEPTED = "delivery.accepted";

    public static final String DELIVERY_PROCESSED = "delivery.processed";

    public static final String INGEST_REFUSED = "ingest.refused";

    /** The events that the tally counts. */
    public static final List<String> TALLIED = List.of(DELIVERY_ACCEPTED, DELIVERY_PROCESSED, INGEST_REFUSED);

    private static final int FRAMES = 8;

    public Line event(String name) {
        return new Line(name);
    }

    public Line event(String name, String shop) {
        return event(name).with("shop", shop);
    }

    /** A line being put together. */
    public final class Line {
        private final ObjectNode fields = Json.object();
        private final ArrayNode metrics = fields.arrayNode();

        private Line(String event) {
            fields.put("event", event);
        }

        public Line with(String name, @Nullable Object value) {
            if (value != null) {
                fields.put(name, value instanceof Enum<?> choice ? Json.name(choice) : value.toString());
            }
            return this;
        }

        public Line measure(Metric metric, long value) {
            metrics.addObject().put("Name", metric.title()).put("Unit", metric.unit());
            fields.put(metric.title(), value);
            return this;
        }

        public Line count(Metric metric) {
            return measure(metric, 1);
        }

        /** A parser's message quotes what it was reading, which may be personal, so it is left out. */
        public Line error(Throwable error) {
            fields.put(
                    "error",
                    error instanceof JacksonException ? error.getClass().getName() : error.toString());
            ArrayNode trace = fields.putArray("trace");
            Arrays.stream(error.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("dev.bookonce"))
                    .limit(FRAMES)
                    .forEach(frame -> trace.add(frame.toString()));
            return this;
        }

        public void log() {
            if (!metrics.isEmpty()) {
                ObjectNode directive = fields.put("Stack", stack)
                        .putObject("_aws")
                        .put("Timestamp", clock.millis())
                        .putArray("CloudWatchMetrics")
                        .addObject()
                        .put("Namespace", Metric.NAMESPACE);
                directive.putArray("Dimensions").addArray().add("Stack");
                directive.set("Metrics", metrics);
            }
            lines.accept(Json.write(fields));
        }
    }
}
