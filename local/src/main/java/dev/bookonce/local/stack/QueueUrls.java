package dev.bookonce.local.stack;

import static dev.bookonce.local.queue.PolledQueue.RECEIVES_BEFORE_DEAD;
import static java.util.Objects.requireNonNull;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.FIFO_QUEUE;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.QUEUE_ARN;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.REDRIVE_POLICY;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.VISIBILITY_TIMEOUT;

import dev.bookonce.contract.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** The URLs of a local stack's queues in LocalStack or moto. */
record QueueUrls(String orders, String deadLetters, String jobs, String wakeUps) {

    static QueueUrls create(SqsClient sqs) {
        String dead = create(sqs, "dead-letters", Map.of());
        String arn =
                requireNonNull(sqs.getQueueAttributes(get -> get.queueUrl(dead).attributeNames(QUEUE_ARN))
                        .attributes()
                        .get(QUEUE_ARN));
        String redrive =
                Json.write(new TreeMap<>(Map.of("deadLetterTargetArn", arn, "maxReceiveCount", RECEIVES_BEFORE_DEAD)));
        return new QueueUrls(
                create(sqs, "orders", Map.of(REDRIVE_POLICY, redrive)),
                dead,
                create(sqs, "jobs", Map.of()),
                create(sqs, "wake-ups", Map.of()));
    }

    private static String create(SqsClient sqs, String name, Map<QueueAttributeName, String> more) {
        var attributes = new HashMap<>(more);
        attributes.putAll(Map.of(FIFO_QUEUE, "true", VISIBILITY_TIMEOUT, "300"));
        return sqs.createQueue(queue ->
                        queue.queueName(StandIn.NAME + "-" + name + ".fifo").attributes(attributes))
                .queueUrl();
    }
}
