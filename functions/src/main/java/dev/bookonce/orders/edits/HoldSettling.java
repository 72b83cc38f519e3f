package dev.bookonce.orders.edits;

import static java.util.stream.Collectors.joining;

import dev.bookonce.contract.api.HoldAction;
import dev.bookonce.contract.api.Requests;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.orders.store.OrderRepository;
import dev.bookonce.orders.store.OrderRow;
import dev.bookonce.orders.store.OrderUpdate;
import dev.bookonce.orders.store.OrderWriter;
import dev.bookonce.orders.sync.Rechecks;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Refusal;
import dev.bookonce.shops.Shop;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Settles the one hold that a person names, with one of the choices that it offers. The order's other holds stay. */
public record HoldSettling(OrderRepository orders, OrderWriter writer, Rechecks rechecks, Clock clock) {

    public OrderRow settle(Shop shop, String orderId, Requests.Resolution request, String by) {
        orders.existing(shop.domain(), orderId);
        String what =
                "Settled the hold " + request.hold() + " (" + Json.name(request.action()) + "): " + request.reason();
        OrderRow settled = writer.amend(shop.listed(), orderId, order -> {
            Hold hold = standing(request.hold(), order);
            Settlement settlement =
                    hold.settled(offered(request.action(), hold), request.reason(), by, clock.instant());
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
}
