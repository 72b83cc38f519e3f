package dev.bookonce.intake;

import dev.bookonce.blob.Payload;
import dev.bookonce.contract.api.DeliveryView;
import dev.bookonce.contract.api.Outcome;
import dev.bookonce.table.ShopPartitions;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A delivery that has been dealt with. A repeat that finds this row is a duplicate.
 *
 * @param body null once erased
 */
@RecordBuilder
public record DeliveryRow(
        String key,
        String topic,
        @Nullable String eventId,
        Instant receivedAt,
        Outcome outcome,
        @Nullable String reason,
        @Nullable Payload body)
        implements DeliveryRowBuilder.With {

    Instant expires() {
        return receivedAt.plus(ShopPartitions.HISTORY_KEPT);
    }

    DeliveryView view() {
        return new DeliveryView(key, topic, eventId, outcome, reason, body != null);
    }
}
