package dev.bookonce.aws;

import static java.util.Objects.requireNonNull;
import static software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName.MESSAGE_GROUP_ID;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE;

import dev.bookonce.queue.DeadLetters;
import dev.bookonce.queue.Queue;
import dev.bookonce.support.Digest;
import java.util.List;
import software.amazon.awssdk.services.sqs.SqsClient;

/** {@link DeadLetters} on SQS. A message is sent before it is deleted, so a crash may repeat it but cannot lose it. */
public record SqsDeadLetters(SqsClient client, String url, Queue orders) implements DeadLetters {

    /** Counts hidden messages too, since a failed redrive leaves its messages hidden for a while. */
    @Override
    public long count() {
        var names = List.of(APPROXIMATE_NUMBER_OF_MESSAGES, APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE);
        var attributes = client.getQueueAttributes(get -> get.queueUrl(url).attributeNames(names))
                .attributes();
        return names.stream()
                .mapToLong(name -> Long.parseLong(attributes.getOrDefault(name, "0")))
                .sum();
    }

    @Override
    public int redriveSome() {
        // Waiting makes SQS ask all its servers; without it, a queue with few messages can look empty.
        var letters = client.receiveMessage(receive -> receive.queueUrl(url)
                        .maxNumberOfMessages(10)
                        .waitTimeSeconds(1)
                        .messageSystemAttributeNames(MESSAGE_GROUP_ID))
                .messages();
        for (var letter : letters) {
            String group = requireNonNull(letter.attributes().get(MESSAGE_GROUP_ID));
            orders.send(new Queue.Envelope(group, Digest.of("redrive", letter.receiptHandle()), letter.body()));
            client.deleteMessage(delete -> delete.queueUrl(url).receiptHandle(letter.receiptHandle()));
        }
        return letters.size();
    }
}
