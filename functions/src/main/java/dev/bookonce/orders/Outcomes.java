package dev.bookonce.orders;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.platform.Metric;
import dev.bookonce.platform.Telemetry;
import dev.bookonce.queue.Message;

/** The log line that says what became of a delivery. The tally counts these, so a duplicate costs no write here. */
final class Outcomes {
    private Outcomes() {}

    static void log(Telemetry telemetry, Message.Delivery delivery, Outcome outcome) {
        Telemetry.Line line = telemetry
                .event(Telemetry.DELIVERY_PROCESSED)
                .with("shop", delivery.shop())
                .with("orderId", delivery.orderId())
                .with("topic", delivery.topic())
                .with("content", delivery.deduplicationId())
                .with("receivedAt", delivery.receivedAt())
                .with("outcome", outcome);
        (outcome == Outcome.DUPLICATE ? line.count(Metric.DUPLICATES) : line).log();
    }
}
