package dev.bookonce.store;

import dev.bookonce.ledger.booked.Basis;
import dev.bookonce.ledger.rule.Draft;
import dev.bookonce.store.row.EventRecord;
import dev.bookonce.store.row.OrderRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be committed for an order.
 *
 * @param order its row as it should be afterwards, apart from what the drafts add
 * @param events the deliveries that this deals with
 */
public record Posting(OrderRecord order, Basis basis, List<Draft> drafts, List<EventRecord> events, Cause cause) {

    /** Why an order is being written to. {@code by} and {@code what} are for a person's act. */
    public record Cause(
            String name, @Nullable String by, @Nullable String what) {
        public static final Cause WEBHOOK = new Cause("webhook", null, null);
    }

    /** A change that no delivery caused and no new snapshot lies behind. */
    public static Posting of(OrderRecord order, List<Draft> drafts, Cause cause) {
        return new Posting(order, order.booked().basis(), drafts, List.of(), cause);
    }
}
