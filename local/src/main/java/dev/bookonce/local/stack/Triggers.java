package dev.bookonce.local.stack;

import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.platform.Gzip;
import dev.bookonce.platform.Json;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.platform.Threads;
import dev.bookonce.store.table.Key;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;

/** Lambda's part: it invokes the handlers with the events that queues, schedules, the stream and the logs would bring. */
final class Triggers implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(100);
    private static final int BATCH = 10;
    private static final int LONG_POLL_SECONDS = 1;

    /** Much sooner than when deployed, since someone is watching. */
    private static final int RETRY_SECONDS = 2;

    private final SqsClient sqs;
    private final Telemetry telemetry;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("trigger"));

    Triggers(SqsClient sqs, Telemetry telemetry) {
        this.sqs = sqs;
        this.telemetry = telemetry;
    }

    void onBatch(String queue, int workers, RequestHandler<SQSEvent, SQSBatchResponse> handler) {
        poll(queue, workers, BATCH, messages -> {
            var event = new SQSEvent();
            event.setRecords(messages.stream().map(Triggers::record).toList());
            return handler.handleRequest(event, null).getBatchItemFailures().stream()
                    .map(SQSBatchResponse.BatchItemFailure::getItemIdentifier)
                    .toList();
        });
    }

    void onMessage(String queue, int workers, RequestStreamHandler handler) {
        poll(queue, workers, 1, messages -> {
            invoke(
                    handler,
                    Map.of("Records", List.of(Map.of("body", messages.get(0).body()))));
            return List.of();
        });
    }

    void onSchedule(Duration interval, RequestStreamHandler handler) {
        repeat(interval, () -> invoke(handler, Map.of("time", Instant.now())));
    }

    void onStream(Supplier<List<Key>> stream, RequestStreamHandler handler) {
        repeat(TICK, () -> {
            var records = stream.get().stream()
                    .map(key -> Map.of("dynamodb", Map.of("Keys", Map.of("pk", Map.of("S", key.partition())))))
                    .toList();
            if (!records.isEmpty()) {
                invoke(handler, Map.of("Records", records));
            }
        });
    }

    void onLogs(Supplier<List<LogPipe.Line>> log, RequestHandler<CloudWatchLogsEvent, Integer> handler) {
        repeat(TICK, () -> {
            List<LogPipe.Line> lines = log.get();
            if (!lines.isEmpty()) {
                var logs = new CloudWatchLogsEvent.AWSLogs();
                logs.setData(Base64.getEncoder()
                        .encodeToString(Gzip.pack(Json.MAPPER.writeValueAsBytes(
                                Map.of("messageType", "DATA_MESSAGE", "logEvents", lines)))));
                var event = new CloudWatchLogsEvent();
                event.setAwsLogs(logs);
                handler.handleRequest(event, null);
            }
        });
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** @param handler returns the ids of the messages that failed */
    private void poll(String queue, int workers, int batch, Function<List<Message>, List<String>> handler) {
        Runnable once = () -> {
            List<Message> messages = sqs.receiveMessage(receive -> receive.queueUrl(queue)
                            .maxNumberOfMessages(batch)
                            .waitTimeSeconds(LONG_POLL_SECONDS)
                            .messageSystemAttributeNames(
                                    MessageSystemAttributeName.MESSAGE_GROUP_ID,
                                    MessageSystemAttributeName.APPROXIMATE_RECEIVE_COUNT))
                    .messages();
            List<String> failed = messages.isEmpty() ? List.of() : handler.apply(messages);
            for (Message message : messages) {
                if (failed.contains(message.messageId())) {
                    sqs.changeMessageVisibility(change -> change.queueUrl(queue)
                            .receiptHandle(message.receiptHandle())
                            .visibilityTimeout(RETRY_SECONDS));
                } else {
                    sqs.deleteMessage(delete -> delete.queueUrl(queue).receiptHandle(message.receiptHandle()));
                }
            }
        };
        IntStream.range(0, workers).forEach(worker -> repeat(Duration.ZERO, once));
    }

    private void repeat(Duration pause, Runnable task) {
        threads.execute(() -> {
            try {
                while (!threads.isShutdown()) {
                    Thread.sleep(attempt(task) ? pause.toMillis() : 1000);
                }
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private boolean attempt(Runnable task) {
        try {
            task.run();
            return true;
        } catch (RuntimeException e) {
            if (!threads.isShutdown()) {
                telemetry.event("local.failed").error(e).log();
            }
            return false;
        }
    }

    private static SQSEvent.SQSMessage record(Message message) {
        var record = new SQSEvent.SQSMessage();
        record.setMessageId(message.messageId());
        record.setBody(message.body());
        record.setAttributes(message.attributesAsStrings());
        return record;
    }

    private static void invoke(RequestStreamHandler handler, Object event) {
        try {
            handler.handleRequest(
                    new ByteArrayInputStream(Json.MAPPER.writeValueAsBytes(event)),
                    OutputStream.nullOutputStream(),
                    null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
