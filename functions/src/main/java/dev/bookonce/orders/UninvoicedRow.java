package dev.bookonce.orders;

import dev.bookonce.contract.api.OutstandingOrder;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An order's line in the list of those with money taken or goods shipped and no invoice.
 *
 * @param day of {@code since}, in the shop's zone
 */
record UninvoicedRow(String orderId, @Nullable String name, Instant since, LocalDate day) {
    static Optional<UninvoicedRow> of(OrderRow order) {
        return Optional.ofNullable(order.booked().basis().uninvoicedSince())
                .map(since -> new UninvoicedRow(order.id(), order.name(), since, order.dateOf(since)));
    }

    OutstandingOrder view() {
        return new OutstandingOrder(
                orderId,
                name,
                "Money has been taken or goods have been shipped since " + day + ", and there is no invoice.",
                "Collect the rest, ship the rest, or edit it off the order in Shopify.",
                since,
                null,
                List.of());
    }
}
