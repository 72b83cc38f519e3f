package dev.bookonce.orders.edits;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.HoldKind;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.Shop;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Settles the one hold that a person names, with one of the choices that it offers. The order's other holds stay. */
public record HoldSettling(OrderRepository orders, OrderWriter writer, Rechecks rechecks, Clock clock) {

    public OrderRow settle(Shop shop, String orderId, Requests.Resolution request, String by) {
        orders.existing(shop.domain(), orderId);
        String what =
                "Settled the hold " + request.hold() + " (" + Json.name(request.action()) + "): " + request.reason()
                        + (request.rate() == null
                                ? ""
                                : " (at the rate " + request.rate().toPlainString() + ")");
        OrderRow settled = writer.amend(shop.listed(), orderId, order -> {
            Hold hold = standing(request.hold(), order);
            Settlement settlement = hold.settled(offered(request.action(), hold), request.reason(), by, clock.instant())
                    .withRate(rateFor(hold, request));
            return Optional.of(OrderUpdate.of(order.settled(settlement), new OrderUpdate.Cause("resolve", by, what)));
        });
        rechecks.now(shop.domain(), List.of(orderId), Message.Recheck.Reason.ASKED);
        return settled;
    }

    private static Hold standing(String key, OrderRow order) {
        return order.progress().standing().holds().stream()
                .filter(hold -> hold.key().text().equals(key))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.conflict(
                                order.booked()
                                        .settlement(key)
                                        .map(earlier -> "The hold " + key + " was already settled with '"
                                                + Json.name(earlier.action())
                                                + "' by " + earlier.by() + " at "
                                                + earlier.at().truncatedTo(ChronoUnit.SECONDS) + " ("
                                                + earlier.reason() + "). Nothing has changed.")
                                        .orElse(
                                                "The order has no hold " + key
                                                        + ": it has cleared, or the order has changed. Nothing was settled. Look at the order again.")));
    }

    private static Hold.Choice offered(HoldAction action, Hold hold) {
        String offers = hold.choices().stream()
                .map(choice -> Json.name(choice.action()))
                .collect(joining(" or "));
        return hold.choice(action)
                .orElseThrow(() -> new InvalidInput(
                        "action",
                        offers.isEmpty()
                                ? "cannot settle this hold. " + hold.nextStep()
                                : "must be " + offers + " for the hold "
                                        + hold.key().text()));
    }

    private static @Nullable BigDecimal rateFor(Hold hold, Requests.Resolution request) {
        BigDecimal rate = request.rate();
        if (hold.key().kind() == HoldKind.NO_RATE && (rate == null || rate.signum() <= 0)) {
            throw new InvalidInput("rate", "must be given for this hold, and be above zero. " + hold.nextStep());
        }
        if (hold.key().kind() != HoldKind.NO_RATE && rate != null) {
            throw new InvalidInput("rate", "is only for a hold of the kind " + HoldKind.NO_RATE.label());
        }
        return rate;
    }
}
