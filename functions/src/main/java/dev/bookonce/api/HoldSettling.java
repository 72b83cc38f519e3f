package dev.bookonce.api;

import static java.util.stream.Collectors.joining;

import dev.bookonce.ledger.booked.Hold;
import dev.bookonce.ledger.booked.Settlement;
import dev.bookonce.contract.json.Fields;
import dev.bookonce.contract.json.InvalidInput;
import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.Message;
import dev.bookonce.store.Posting;
import dev.bookonce.store.Shop;
import dev.bookonce.store.row.OrderRecord;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Settles the one hold that a person names, in a way that it offers. Whatever else they did not see stays held. */
final class HoldSettling {
    private HoldSettling() {}

    static Response resolve(Call call) {
        Fields body = call.body("hold", "reason", "action");
        String reason = body.requiredText("reason");

        HoldAction action = body.choice("action", List.of(HoldAction.values())).orElse(HoldAction.DISMISS);
        String key = body.requiredText("hold");
        Shop shop = call.shop();
        String id = call.order(shop.rows()).id();
        OrderRecord order = call.ports()
                .orderBook()
                .amend(shop, id, open -> {
                    Hold hold = standing(key, open.order());
                    Settlement settlement = hold.settled(
                            offered(action, hold), reason, call.request().caller(), call.now());
                    Posting.Cause cause =
                            call.by("resolve", "Settled the hold " + key + " (" + Json.name(action) + "): " + reason);
                    return Optional.of(Posting.of(open.order().settled(settlement), List.of(), cause));
                })
                .order();
        OrderActions.enqueue(call, List.of(id), Message.Recheck.Reason.RETRY);
        return Response.ok(OrderRoutes.view(order));
    }

    private static Hold standing(String key, OrderRecord order) {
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
