package dev.bookonce.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import dev.bookonce.contract.json.Json;
import dev.bookonce.platform.Gzip;
import dev.bookonce.stats.DeliveryCounter;
import dev.bookonce.stats.DeliveryLogLine;
import dev.bookonce.support.Digest;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Lambda on the log subscriptions. */
public final class TallyHandler implements RequestHandler<CloudWatchLogsEvent, Integer> {
    record Batch(String messageType, List<LogEvent> logEvents) {}

    record LogEvent(String id, long timestamp, String message) {}

    private final DeliveryCounter counter;

    public TallyHandler() {
        this(AwsPorts.fromEnvironment());
    }

    public TallyHandler(Ports ports) {
        counter = new DeliveryCounter(ports.table());
    }

    /** Returns how many lines it counted. */
    @Override
    public Integer handleRequest(CloudWatchLogsEvent event, @Nullable Context context) {
        Batch batch = Json.MAPPER.readValue(
                Gzip.unpack(Base64.getDecoder().decode(event.getAwsLogs().getData())), Batch.class);
        if (!batch.messageType().equals("DATA_MESSAGE")) {
            return 0;
        }
        counter.count(batch.logEvents().stream()
                .map(line -> new DeliveryLogLine(
                        Digest.of(line.id()).substring(0, 12),
                        Instant.ofEpochMilli(line.timestamp()),
                        Json.read(line.message(), DeliveryLogLine.Fields.class)))
                .toList());
        return batch.logEvents().size();
    }
}
