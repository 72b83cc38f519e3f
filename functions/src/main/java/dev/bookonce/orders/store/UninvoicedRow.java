package dev.bookonce.orders.store;

import static java.util.Objects.requireNonNull;

import dev.bookonce.contract.api.OutstandingOrder;
import dev.bookonce.contract.settings.Platform;
import dev.bookonce.ledger.booked.Standing;
import dev.bookonce.support.Words;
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
public record UninvoicedRow(String orderId, @Nullable String name, Instant since, LocalDate day) {
    static Optional<UninvoicedRow> of(OrderRow order) {
        return Optional.ofNullable(order.booked().basis().uninvoicedSince())
                .map(since -> new UninvoicedRow(order.id(), order.name(), since, order.dateOf(since)));
    }

    public OutstandingOrder view(OrderRow order, Platform platform) {
        return new OutstandingOrder(
                orderId,
                name,
                "Money has been taken or goods have been shipped since " + day + ", and there is no invoice.",
                nextStep(order, platform),
                since,
                null,
                List.of());
    }

    private static String nextStep(OrderRow order, Platform platform) {
        Standing standing = order.standing();
        if (standing.hasWorkOutstanding()) {
            String first = standing.holds().isEmpty()
                    ? "It is read again unprompted."
                    : standing.holds().get(0).nextStep();
            return "It is " + Words.label(standing.status()) + ": " + standing.reason() + " " + first;
        }
        String rest = switch (requireNonNull(order.lastRead()).policy().invoiceOn()) {
            case PAID -> "Collect the rest";
            case FULFILLED -> "Ship the rest";
            case CREATED, PAID_OR_FULFILLED -> "Collect the rest, ship the rest";
        };
        return rest + ", or edit it off the order in " + platform + ".";
    }
}
