package dev.bookonce.process;

import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.store.row.OrderRecord;
import java.time.Instant;
import java.util.List;

/** What a look at an order came to: its row as it should now be, and the entries that it lacks. */
record Reading(OrderRecord order, Basis basis, List<Draft> missing) {

    Reading dueAt(Instant time) {
        return new Reading(order.with(order.progress().dueAt(time)), basis, missing);
    }

    /** Nothing to book. */
    static Reading none(OrderRecord order) {
        return new Reading(order, order.booked().basis(), List.of());
    }
}
