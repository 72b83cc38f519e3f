package dev.bookonce.ledger;

import dev.bookonce.ledger.book.Booked;
import dev.bookonce.ledger.snapshot.OrderSnapshot;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.ledger.value.Amounts;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;

/**
 * One order on the bookkeeper's desk: what every rule reads, and where it notes its concerns.
 *
 * @param from the cut-over; what happened before it is the opening position
 */
record Books(OrderSnapshot order, Booked booked, Instant from, Instant now, Concerns concerns) {

    boolean isOpening(Instant moment) {
        return moment.isBefore(from);
    }

    boolean hasBooked(Sale sale) {
        return booked.sales().containsKey(sale.id());
    }

    boolean hasLasted(Instant since, Duration patience) {
        return !now.isBefore(since.plus(patience));
    }

    String named(BigDecimal amount) {
        return Amounts.named(amount, order.currency());
    }
}
