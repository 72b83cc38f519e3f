package dev.bookonce.intake;

import dev.bookonce.contract.api.Outcome;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Metric;
import dev.bookonce.runtime.Telemetry;

/** The log line that says what became of a delivery. The tally counts these, so a duplicate costs no write here. */
public final class Outcomes {
    private Outcomes() {}

    public static void log(Telemetry telemetry, Message.Delivery delivery, Outcome outcome) {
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
