package dev.bookonce.orders.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bookonce.contract.api.HoldView;
import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Standing;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An order's line in a list of orders that are to be read again. There is a list for each status. It is written with the order's own row. */
public record DueOrder(
        String orderId,
        @Nullable String name,
        @Nullable String reason,
        @Nullable String nextStep,
        Instant since,
        Instant due,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean throttled,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean asksForOss) {

    public static DueOrder of(OrderRow order) {
        Progress progress = order.progress();
        Standing standing = progress.standing();
        String nextStep =
                standing.holds().stream().map(Hold::nextStep).findFirst().orElse(null);
        return new DueOrder(
                order.id(),
                order.name(),
                standing.reason(),
                nextStep,
                progress.since(),
                requireNonNull(progress.due()),
                progress.throttled(),
                standing.holds().stream().anyMatch(hold -> hold.key().kind() == HoldKind.WHOSE_TAX) ? true : null);
    }

    public OutstandingOrder view(List<HoldView> holds) {
        return new OutstandingOrder(orderId, name, reason, nextStep, since, due, holds);
    }
}
