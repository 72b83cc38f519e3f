package dev.bookonce.orders.sync;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.store.Progress;
import dev.bookonce.shops.Shop;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds an order that BookOnce keeps failing on, since an accountant would not look in the dead-letter queue. */
public record LastingFailure(OrderWriter writer, Clock clock) {
    /** The template's {@code maxReceiveCount}. */
    public static final int LAST_TRY = 5;

    private static final Hold HOLD = new Hold(
            HoldKind.FAILED.ofTheOrder(),
            "BookOnce failed on it " + LAST_TRY + " times running, so its books may be behind.",
            "Look for process.failed in the process function's log, and mend the cause. The order is read again unprompted.");

    public void hold(Shop shop, String orderId) {
        writer.amend(shop.listed(), orderId, order -> {
            Progress progress = order.progress();
            List<Hold> holds = Stream.concat(progress.standing().holds().stream(), Stream.of(HOLD))
                    .distinct()
                    .toList();
            OrderRow held =
                    order.withProgress(progress.next(Standing.held(holds), progress.announced(), clock.instant()));
            return Optional.of(OrderUpdate.of(held, new OrderUpdate.Cause("failure", null, null)));
        });
    }
}
