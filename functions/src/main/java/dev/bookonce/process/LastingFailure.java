package dev.bookonce.process;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.store.Posting;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.OrderRecord;
import dev.bookonce.store.row.Progress;
import dev.bookonce.wiring.Ports;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An order that BookOnce keeps failing on is held, since nobody who reads the books looks in a dead-letter queue. */
final class LastingFailure {
    /** The template's {@code maxReceiveCount}. */
    private static final int LAST_TRY = 5;

    private static final Hold HOLD = new Hold(
            HoldKind.FAILED.ofTheOrder(),
            "BookOnce failed on it " + LAST_TRY + " times running, so its books may be behind.",
            "Look for process.failed in the process function's log, and mend the cause. The order is read again unprompted.");

    private LastingFailure() {}

    static boolean isLastTry(SQSMessage record) {
        return Integer.parseInt(record.getAttributes().getOrDefault("ApproximateReceiveCount", "1")) >= LAST_TRY;
    }

    static void hold(Shop shop, String orderId, Ports ports) {
        ports.orderBook().amend(shop, orderId, open -> {
            Progress progress = open.order().progress();
            List<Hold> holds = Stream.concat(progress.standing().holds().stream(), Stream.of(HOLD))
                    .distinct()
                    .toList();
            OrderRecord held =
                    open.order().with(progress.next(Standing.held(holds), progress.announced(), ports.now()));
            return Optional.of(Posting.of(held, List.of(), new Posting.Cause("failure", null, null)));
        });
    }
}
