package dev.bookonce.process;

import static java.util.stream.Collectors.groupingBy;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.platform.Json;
import dev.bookonce.platform.Metric;
import dev.bookonce.queue.Message;
import dev.bookonce.wiring.AwsPorts;
import dev.bookonce.wiring.Ports;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The Lambda on the queue of orders. A failure fails the rest of its own group, and nothing else. */
public final class ProcessHandler implements RequestHandler<SQSEvent, SQSBatchResponse> {
    /** Half the function's time-out. Orders not read by then are left waiting, which is quick. */
    private static final Duration TIME_FOR_SHOPIFY = Duration.ofSeconds(60);

    private final Ports ports;
    private final Processor processor;

    public ProcessHandler() {
        this(AwsPorts.fromEnvironment());
    }

    public ProcessHandler(Ports ports) {
        this.ports = ports;
        processor = new Processor(ports);
    }

    @Override
    public SQSBatchResponse handleRequest(SQSEvent event, @Nullable Context context) {
        Instant deadline = ports.now().plus(TIME_FOR_SHOPIFY);
        Map<String, List<SQSEvent.SQSMessage>> groups = event.getRecords().stream()
                .collect(groupingBy(
                        record -> String.valueOf(record.getAttributes().get("MessageGroupId")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return new SQSBatchResponse(groups.values().stream()
                .flatMap(group -> unfinished(group, deadline).stream())
                .map(record -> new SQSBatchResponse.BatchItemFailure(record.getMessageId()))
                .toList());
    }

    /** SQS deletes whatever is not listed as failed, so the messages behind a failure are listed with it. */
    private List<SQSEvent.SQSMessage> unfinished(List<SQSEvent.SQSMessage> group, Instant deadline) {
        int done = 0;
        try {
            List<Message> messages = readable(group);
            while (done < messages.size()) {
                done += processor.processNext(messages.subList(done, messages.size()), deadline);
            }
        } catch (RuntimeException e) {
            report(group.get(done), e);
        }
        return group.subList(done, group.size());
    }

    /** The messages up to the first that is not one of ours. */
    private List<Message> readable(List<SQSEvent.SQSMessage> group) {
        var messages = new ArrayList<Message>();
        try {
            group.forEach(record -> messages.add(Json.read(record.getBody(), Message.class)));
        } catch (JacksonException e) {
            report(group.get(messages.size()), e);
        }
        return messages;
    }

    private void report(SQSEvent.SQSMessage record, RuntimeException error) {
        ports.telemetry()
                .event("process.failed")
                .with("messageId", record.getMessageId())
                .with("group", record.getAttributes().get("MessageGroupId"))
                .error(error)
                .count(Metric.PROCESS_FAILURES)
                .log();
    }
}
