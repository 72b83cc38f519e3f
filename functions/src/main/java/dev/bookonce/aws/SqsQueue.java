package dev.bookonce.aws;

import dev.bookonce.queue.Queue;
import dev.bookonce.support.Lists;
import java.util.List;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/** A {@link Queue} on SQS. */
public record SqsQueue(SqsClient client, String url) implements Queue {
    private static final int BATCH = 10;

    @Override
    public void send(Envelope envelope) {
        client.sendMessage(message -> message.queueUrl(url)
                .messageGroupId(envelope.group())
                .messageDeduplicationId(envelope.deduplicationId())
                .messageBody(envelope.body()));
    }

    @Override
    public void send(List<Envelope> envelopes) {
        for (List<Envelope> some : Lists.chunks(envelopes, BATCH)) {
            List<SendMessageBatchRequestEntry> entries = IntStream.range(0, some.size())
                    .mapToObj(i -> SendMessageBatchRequestEntry.builder()
                            .id(Integer.toString(i))
                            .messageGroupId(some.get(i).group())
                            .messageDeduplicationId(some.get(i).deduplicationId())
                            .messageBody(some.get(i).body())
                            .build())
                    .toList();
            var failed = client.sendMessageBatch(batch -> batch.queueUrl(url).entries(entries))
                    .failed();
            if (!failed.isEmpty()) {
                throw new IllegalStateException("SQS refused " + failed.size() + " messages: "
                        + failed.get(0).code());
            }
        }
    }
}
