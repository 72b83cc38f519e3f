package dev.bookonce.local.queue;

import static software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName.APPROXIMATE_RECEIVE_COUNT;
import static software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName.MESSAGE_GROUP_ID;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.aws.SqsQueue;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;

/** A queue in LocalStack or moto. */
public record PolledSqsQueue(SqsClient sqs, String url) implements PolledQueue {

    @Override
    public void send(List<Envelope> envelopes) {
        new SqsQueue(sqs, url).send(envelopes);
    }

    @Override
    public List<SQSMessage> receive(int most, Duration patience) {
        return sqs
                .receiveMessage(receive -> receive.queueUrl(url)
                        .maxNumberOfMessages(most)
                        .waitTimeSeconds((int) Math.max(1, patience.toSeconds()))
                        .messageSystemAttributeNames(MESSAGE_GROUP_ID, APPROXIMATE_RECEIVE_COUNT))
                .messages()
                .stream()
                .map(PolledSqsQueue::record)
                .toList();
    }

    @Override
    public void finish(List<SQSMessage> batch, Set<String> failed) {
        for (SQSMessage message : batch) {
            if (failed.contains(message.getMessageId())) {
                sqs.changeMessageVisibility(change -> change.queueUrl(url)
                        .receiptHandle(message.getReceiptHandle())
                        .visibilityTimeout((int) RETRY.toSeconds()));
            } else {
                sqs.deleteMessage(delete -> delete.queueUrl(url).receiptHandle(message.getReceiptHandle()));
            }
        }
    }

    private static SQSMessage record(Message message) {
        var record = new SQSMessage();
        record.setMessageId(message.messageId());
        record.setReceiptHandle(message.receiptHandle());
        record.setBody(message.body());
        record.setAttributes(message.attributesAsStrings());
        return record;
    }
}
