package dev.bookonce.practice.shopify.webhooks;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The body of each topic that is about an order. */
final class EventBodies {
    private final OrderState order;
    private final Spelling spelling;

    EventBodies(OrderState order, ZoneId zone) {
        this.order = order;
        this.spelling = new Spelling(order.pricing(), zone);
    }

    ObjectNode of(Notice notice) {
        int subject = notice.subject();
        return switch (notice.topic()) {
            case ORDERS_DELETE -> JsonNodeFactory.instance.objectNode().put("id", Spelling.number(order.id()));
            case ORDERS_EDITED -> edit(order.agreements().get(subject));
            case ORDER_TRANSACTIONS_CREATE -> transaction(order.transactions().get(subject));
            case REFUNDS_CREATE -> refund(order.refunds().get(subject));
            case FULFILLMENTS_CREATE, FULFILLMENTS_UPDATE ->
                fulfillment(order.fulfillments().get(subject));
            case RETURNS_REQUEST, RETURNS_APPROVE, RETURNS_DECLINE ->
                returned(subject).set("order", Spelling.resource("Order", order.id()));
            case RETURNS_CANCEL, RETURNS_CLOSE, RETURNS_REOPEN ->
                returned(subject).put("order_id", Spelling.number(order.id()));
            // Shopify's samples of these two name no order.
            case RETURNS_UPDATE, RETURNS_PROCESS -> returned(subject).without("id");
            default -> new OrderBody(order, spelling, this).write();
        };
    }

    ObjectNode line(Line line) {
        Product product = line.product();
        return charged(line)
                .put("name", product.title())
                .put("sku", product.sku())
                .put("variant_id", Spelling.number(product.variantId()))
                .put("product_exists", product.variantId() != null)
                .put("quantity", line.counts().ordered())
                .put("current_quantity", line.counts().current())
                .put("fulfillable_quantity", line.counts().unfulfilled())
                .put("fulfillment_service", "manual")
                .put("requires_shipping", product.kind() == Product.Kind.PRODUCT)
                .put("taxable", !line.sold().taxes().isEmpty())
                .put("gift_card", product.kind() == Product.Kind.GIFT_CARD)
                .put("tip", product.kind() == Product.Kind.TIP);
    }

    /** The fields that line items and shipping lines share. */
    ObjectNode charged(Line line) {
        ObjectNode body = Spelling.resource(line.product().isLineItem() ? "LineItem" : "ShippingLine", line.id())
                .put("title", line.product().title());
        spelling.money(body, "price", line.product().unitPrice());
        spelling.taxLines(body, line.sold());
        ArrayNode discounts = body.putArray("discount_allocations");
        if (discount(line).signum() != 0) {
            spelling.money(discounts.addObject().put("discount_application_index", 0), "amount", discount(line));
        }
        return body;
    }

    BigDecimal discount(Line line) {
        return line.product()
                .unitPrice()
                .multiply(BigDecimal.valueOf(line.counts().ordered()))
                .subtract(order.pricing().price(line.sold()));
    }

    ObjectNode fulfillment(Fulfillment fulfillment) {
        ObjectNode body = part("Fulfillment", fulfillment.id(), fulfillment.createdAt())
                .put("updated_at", spelling.time(fulfillment.updatedAt()))
                .put("status", Spelling.word(fulfillment.status()))
                .put("location_id", Spelling.number(fulfillment.locationId()));
        ArrayNode lines = body.putArray("line_items");
        fulfillment
                .lines()
                .forEach(
                        units -> lines.add(line(order.lines().get(units.line())).put("quantity", units.quantity())));
        return body;
    }

    ObjectNode refund(Refund refund) {
        ObjectNode body =
                part("Refund", refund.id(), refund.createdAt()).put("processed_at", spelling.time(refund.createdAt()));
        body.set(
                "return", refund.returnId() == null ? body.nullNode() : Spelling.resource("Return", refund.returnId()));
        ArrayNode lines = body.putArray("refund_line_items");
        for (Refund.Item item : refund.items()) {
            Line line = order.lines().get(item.units().line());
            ObjectNode written = lines.addObject()
                    .put("line_item_id", Spelling.number(line.id()))
                    .put("quantity", item.units().quantity())
                    .put("restock_type", Spelling.word(item.restock()))
                    .put("location_id", Spelling.number(item.locationId()))
                    .set("line_item", line(line));
            spelling.money(written, "subtotal", order.pricing().price(item.charge()));
            spelling.money(written, "total_tax", item.charge().tax());
        }
        List<Sale> sales = order.agreements().stream()
                .filter(agreement -> refund.id().equals(agreement.subjectId()))
                .flatMap(agreement -> agreement.sales().stream())
                .toList();
        spelling.money(body, "total_duties", reversed(sales, Product.Kind.DUTY));
        spelling.money(body, "total_additional_fees", reversed(sales, Product.Kind.ADDITIONAL_FEE));
        ArrayNode adjustments = body.putArray("order_adjustments");
        sales.stream()
                .filter(sale -> sale.kind() == Product.Kind.SHIPPING || sale.kind() == Product.Kind.ADJUSTMENT)
                .forEach(sale -> adjustment(adjustments.addObject(), sale));
        body.putArray("transactions")
                .addAll(order.transactionsOf(refund).stream()
                        .map(this::transaction)
                        .toList());
        return body;
    }

    private static BigDecimal reversed(List<Sale> sales, Product.Kind kind) {
        return sales.stream()
                .filter(sale -> sale.kind() == kind)
                .map(sale -> sale.charge().total())
                .reduce(BigDecimal.ZERO, BigDecimal::subtract);
    }

    private void adjustment(ObjectNode into, Sale sale) {
        into.put("id", Spelling.number(sale.id()))
                .put("kind", sale.kind() == Product.Kind.SHIPPING ? "shipping_refund" : "refund_discrepancy");
        spelling.money(into, "amount", sale.charge().net());
        spelling.money(into, "tax_amount", sale.charge().tax());
    }

    private ObjectNode transaction(Transaction transaction) {
        return part("OrderTransaction", transaction.id(), transaction.at())
                .put("processed_at", spelling.time(transaction.at()))
                .put("kind", Spelling.word(transaction.kind()))
                .put("status", Spelling.word(transaction.status()))
                .put("gateway", transaction.gateway())
                .put("amount", transaction.amount().toPlainString())
                .put("currency", order.pricing().currency());
    }

    private ObjectNode edit(Agreement agreement) {
        ObjectNode edit = part("OrderEdit", agreement.id(), agreement.happenedAt())
                .put("committed_at", spelling.time(agreement.happenedAt()));
        ObjectNode lines = edit.putObject("line_items");
        ArrayNode additions = lines.putArray("additions");
        ArrayNode removals = lines.putArray("removals");
        Map<Integer, Integer> changes = new TreeMap<>();
        agreement.sales().stream()
                .map(Sale::units)
                .filter(Objects::nonNull)
                .forEach(units -> changes.merge(units.line(), units.quantity(), Integer::sum));
        changes.values().removeIf(delta -> delta == 0);
        changes.forEach((line, delta) -> (delta > 0 ? additions : removals)
                .addObject()
                .put("id", Spelling.number(order.lines().get(line).id()))
                .put("delta", Math.abs(delta)));
        return JsonNodeFactory.instance.objectNode().set("order_edit", edit);
    }

    private ObjectNode returned(int position) {
        Return returned = order.returns().get(position);
        return Spelling.resource("Return", returned.id()).put("status", Spelling.word(returned.status()));
    }

    private ObjectNode part(String type, String id, Instant createdAt) {
        return Spelling.resource(type, id)
                .put("order_id", Spelling.number(order.id()))
                .put("created_at", spelling.time(createdAt));
    }
}
