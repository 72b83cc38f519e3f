package dev.bookonce.local.queue;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.StoredJson;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** Wraps the queue of orders, and reports when a message that erases personal data has been processed. */
public record ErasureWatch(PolledQueue queue, Runnable onErasure) implements PolledQueue {
    @Override
    public void send(List<Envelope> envelopes) {
        queue.send(envelopes);
    }

    @Override
    public List<SQSMessage> receive(int most, Duration patience) {
        return queue.receive(most, patience);
    }

    /** Reports before the message is deleted, in case the process is killed. Reports again afterwards, since the message itself may name the customer. */
    @Override
    public void finish(List<SQSMessage> batch, Set<String> failed) {
        boolean erased = batch.stream()
                .filter(message -> !failed.contains(message.getMessageId()))
                .anyMatch(ErasureWatch::erases);
        Runnable tell = erased ? onErasure : () -> {};
        try {
            tell.run();
        } finally {
            queue.finish(batch, failed);
        }
        tell.run();
    }

    private static boolean erases(SQSMessage record) {
        Message message = StoredJson.read(record.getBody(), Message.class, "The message");
        return message instanceof Message.Erase
                || (message instanceof Message.Delivery delivery
                        && delivery.subject().kind().isPrivacyRequest());
    }
}
