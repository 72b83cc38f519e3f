package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.book.Settlement;
import java.time.Instant;

/**
 * To dismiss a hold on the whole ledger is to say that the ERP has been brought up to Shopify by hand. What had
 * happened by then gives no document, even under new sale ids. What happens afterwards is booked as usual.
 */
final class BookedByHand {
    private BookedByHand() {}

    static boolean covers(Instant moment, Booked booked) {
        return booked.settlements().stream()
                .filter(settlement -> settlement.action() == Settlement.Action.DISMISS
                        && !settlement.at().isBefore(moment))
                .map(Settlement::hold)
                .anyMatch(hold -> hold.startsWith(BookedSales.HOLD) || hold.startsWith(Completeness.HOLD));
    }
}
