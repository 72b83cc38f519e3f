package dev.bookonce.ledger.documents;

import dev.bookonce.ledger.history.Imported;
import dev.bookonce.ledger.rule.OrderFacts;
import dev.bookonce.ledger.rule.Ruling;
import dev.bookonce.ledger.snapshot.OrderSnapshot;

/** An accountant should know of a sale that the platform got after the cut-over and that gives no entry. */
public final class ImportedHistory {
    private ImportedHistory() {}

    public static Ruling rule(OrderFacts facts) {
        OrderSnapshot order = facts.order();
        return Imported.isHistory(order, facts.booked(), facts.policy()) && facts.isOpening(order.placedAt())
                ? Ruling.finding("It was created in " + facts.platform() + " on " + order.dateOf(order.createdAt())
                        + " and is dated "
                        + order.dateOf(order.placedAt())
                        + ", before bookFrom. What came with it counts as booked in the ERP already.")
                : Ruling.NONE;
    }
}
