package dev.bookonce.practice;

import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.OrderDraft;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Units;
import java.util.List;

/** Ships an order's goods, cancels shipments and opens returns. */
final class Warehouse {
    private final OrderDraft order;

    Warehouse(OrderDraft order) {
        this.order = order;
    }

    void ship(List<Units> lines, String locationId) {
        if (lines.isEmpty() || order.state().isCancelled()) {
            throw new IllegalStateException("The order has nothing to ship.");
        }
        lines.forEach(units -> order.count(units.line(), counts -> counts.ship(units.quantity())));
        order.fulfillments()
                .add(new Fulfillment(
                        order.newId(), Fulfillment.Status.SUCCESS, locationId, lines, order.now(), order.now()));
    }

    void cancelLastShipment() {
        int position =
                order.fulfillments().stream().map(Fulfillment::status).toList().lastIndexOf(Fulfillment.Status.SUCCESS);
        if (position < 0) {
            throw new IllegalStateException("The order has no fulfilment to cancel.");
        }
        Fulfillment shipment = order.fulfillments().get(position);
        for (Units units : shipment.lines()) {
            if (order.lines().get(units.line()).counts().kept() < units.quantity()) {
                throw new IllegalStateException("Some of the fulfilment has been refunded or returned.");
            }
            order.count(units.line(), counts -> counts.ship(-units.quantity()));
        }
        order.fulfillments()
                .set(
                        position,
                        new Fulfillment(
                                shipment.id(),
                                Fulfillment.Status.CANCELLED,
                                shipment.locationId(),
                                shipment.lines(),
                                shipment.createdAt(),
                                order.now()));
    }

    void openReturn(List<Units> lines) {
        if (lines.isEmpty()) {
            throw new IllegalStateException("The customer has nothing to return.");
        }
        lines.forEach(units -> order.count(units.line(), counts -> counts.addReturning(units.quantity())));
        order.returns().add(new Return(order.newId(), Return.Status.OPEN, Return.Stage.AWAITED, lines, List.of()));
    }
}
