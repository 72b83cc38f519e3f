package dev.bookonce.lambda;
import dev.bookonce.orders.OrderBatch;
import dev.bookonce.orders.LastingFailure;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.platform.Metric;
import dev.bookonce.platform.StoredJson;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.queue.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The messages of one FIFO group that came in one batch. They are dealt with in order, as far as the first failure. */
final class MessageGroup {
    private final List<SQSMessage> records;
    private final Telemetry telemetry;

    /** Those before the first that is not one of ours. */
    private final List<Message> messages = new ArrayList<>();

    MessageGroup(List<SQSMessage> records, Telemetry telemetry) {
        this.records = records;
        this.telemetry = telemetry;
        try {
            records.forEach(record -> messages.add(StoredJson.read(record.getBody(), Message.class, "The message")));
        } catch (RuntimeException e) {
            report(messages.size(), e);
        }
    }

    static String idOf(SQSMessage record) {
        return String.valueOf(record.getAttributes().get("MessageGroupId"));
    }

    Optional<String> shop() {
        return messages.stream().findFirst().map(Message::shop);
    }

    /** Does the first step's reading. What it returns does all the rest, and gives the messages that are not done. */
    Supplier<List<SQSMessage>> begin(OtherMessages processor, OrderBatch batch) {
        if (messages.isEmpty()) {
            return () -> records;
        }
        try {
            OtherMessages.Step first = processor.begin(messages, batch);
            return () -> finish(first, processor, batch);
        } catch (RuntimeException e) {
            return () -> failedAt(0, e, processor);
        }
    }

    /** SQS deletes whatever is not listed as failed, so the messages behind a failure are listed with it. */
    private List<SQSMessage> finish(OtherMessages.Step first, OtherMessages processor, OrderBatch batch) {
        int done = 0;
        try {
            done = first.finish();
            while (done < messages.size()) {
                done += processor
                        .begin(messages.subList(done, messages.size()), batch)
                        .finish();
            }
        } catch (RuntimeException e) {
            return failedAt(done, e, processor);
        }
        return records.subList(done, records.size());
    }

    /** A held order is read again anyway, so its rechecks are dropped. Deliveries go on to the dead letters, with their bodies. */
    private List<SQSMessage> failedAt(int place, RuntimeException error, OtherMessages processor) {
        report(place, error);
        Message failed = messages.get(place);
        try {
            if (LastingFailure.isLastTry(records.get(place)) && processor.holdFailed(failed)) {
                return IntStream.range(place, records.size())
                        .filter(i -> !(i < messages.size()
                                && messages.get(i) instanceof Message.Recheck recheck
                                && recheck.shop().equals(failed.shop())))
                        .mapToObj(records::get)
                        .toList();
            }
        } catch (RuntimeException e) {
            report(place, e);
        }
        return records.subList(place, records.size());
    }

    private void report(int place, RuntimeException error) {
        SQSMessage record = records.get(place);
        telemetry
                .event("process.failed")
                .with("messageId", record.getMessageId())
                .with("group", idOf(record))
                .error(error)
                .count(Metric.PROCESS_FAILURES)
                .log();
    }
}
