package dev.bookonce.intake;

import dev.bookonce.blob.Blobs;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Telemetry;
import dev.bookonce.table.CellList;
import dev.bookonce.table.Table;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Signed deliveries that belong to no order. They are kept, since refusing them makes the platform delete the subscription. */
public record Strays(Table table, Blobs blobs, Telemetry telemetry) {

    private static final Set<String> PRIVACY_TOPICS = Set.of("customers/data_request", "customers/redact");

    /** A stray's id sorts by its first arrival, and is the same for every repeat. */
    public String idOf(Message.Delivery delivery) {
        return IntakeRows.of(delivery.shop())
                .strayId(delivery.eventKey())
                .value(table)
                .orElse(CellList.id(delivery.receivedAt().toEpochMilli()) + "-"
                        + delivery.eventKey().substring(0, 12));
    }

    public void keep(Message.Delivery delivery, Outcome outcome, @Nullable String reason) {
        var rows = IntakeRows.of(delivery.shop());
        String id = idOf(delivery);
        Optional<DeliveryRow> first = rows.strays().cell(id).value(table);
        DeliveryRow event = first.orElse(new DeliveryRow(
                id,
                delivery.topic(),
                delivery.eventId(),
                delivery.receivedAt(),
                outcome,
                reason,
                isPrivacyRequest(delivery) ? null : delivery.body().packed()));
        if (first.isEmpty()) {
            table.write(
                    rows.strays().cell(id).set(event).expiring(event.expires()),
                    rows.strayId(delivery.eventKey()).set(id).expiring(event.expires()));
        }
        if (event.body() == null) {
            delivery.body().discard(blobs);
        }
        Deliveries.log(telemetry, delivery, first.isEmpty() ? outcome : Outcome.DUPLICATE);
    }

    /** A privacy request's body is personal data, even if it is malformed or meant for another shop. */
    private static boolean isPrivacyRequest(Message.Delivery delivery) {
        return delivery.subject().kind().isPrivacyRequest() || PRIVACY_TOPICS.contains(delivery.topic());
    }
}
