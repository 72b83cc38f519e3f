package dev.bookonce.storefront.shopify.admin;

import static java.util.stream.Collectors.toMap;

import dev.bookonce.ledger.snapshot.Fulfillment;
import dev.bookonce.ledger.snapshot.Refund;
import dev.bookonce.ledger.snapshot.Return;
import dev.bookonce.ledger.snapshot.Transaction;
import dev.bookonce.ledger.snapshot.Units;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what left the shop and what came back: an order's fulfilments, refunds and returns. */
record MovementReader(Pages pages, Node order) {

    List<Fulfillment> fulfillments(List<Node> nodes) {
        var fulfillments = new ArrayList<Fulfillment>();
        for (Node node : nodes) {
            String status = node.text("status");
            if (status.equals("SUCCESS") || status.equals("CANCELLED")) {
                Instant at = node.time("createdAt");
                List<Units> units =
                        pages.nodes(node, "fulfillmentLineItems", Query.MORE_FULFILLMENT_LINES, "fulfillment").stream()
                                .map(line -> new Units(
                                        Gid.number(line.get("lineItem")),
                                        Gid.numberOf(node, "location"),
                                        line.numberOrZero("quantity"),
                                        at))
                                .toList();
                // Shopify keeps no time of cancelling, but it is the last thing that happens to a fulfilment.
                fulfillments.add(
                        new Fulfillment(at, status.equals("CANCELLED") ? node.time("updatedAt") : null, units));
            }
        }
        return fulfillments;
    }

    List<Refund> refunds(List<Transaction> ofOrder) {
        Map<String, Transaction> byId =
                ofOrder.stream().collect(toMap(Transaction::id, transaction -> transaction, (one, same) -> one));
        return order.list("refunds").stream()
                .map(refund -> refund(refund, byId))
                .toList();
    }

    List<Return> returns() {
        return pages.nodes(order, "returns", Query.MORE_RETURNS, "order").stream()
                .map(node -> new Return(Gid.number(node), node.text("status").equals("OPEN"), dispositions(node)))
                .toList();
    }

    private Refund refund(Node refund, Map<String, Transaction> byId) {
        Instant at = refund.findTime("createdAt").orElseGet(() -> refund.time("updatedAt"));
        List<Transaction> transactions =
                pages.nodes(refund, "transactions", Query.MORE_REFUND_TRANSACTIONS, "refund").stream()
                        .map(node -> Optional.ofNullable(byId.get(Gid.number(node)))
                                .orElseThrow(() -> ShopTrouble.unavailable(
                                        "A refund has a transaction that the order does not list.")))
                        .filter(transaction -> transaction.kind() == Transaction.Kind.REFUND)
                        .toList();
        List<Units> restocked = pages.nodes(refund, "refundLineItems", Query.MORE_REFUND_LINES, "refund").stream()
                .filter(line -> line.text("restockType").equals("RETURN"))
                .map(line -> new Units(
                        Gid.number(line.get("lineItem")), Gid.numberOf(line, "location"), line.number("quantity"), at))
                .toList();
        return new Refund(Gid.number(refund), at, Gid.numberOf(refund, "return"), transactions, restocked);
    }

    private List<Units> dispositions(Node returned) {
        return pages.nodes(returned, "reverseFulfillmentOrders", Query.MORE_REVERSE_ORDERS, "return").stream()
                .flatMap(reverse ->
                        pages.nodes(reverse, "lineItems", Query.MORE_REVERSE_LINES, "reverseFulfillmentOrder").stream())
                .flatMap(MovementReader::restocked)
                .toList();
    }

    /** An item that was returned without having been sold here has no line, and so no position to move. */
    private static Stream<Units> restocked(Node line) {
        return line.find("fulfillmentLineItem").stream()
                .flatMap(shipped -> line.list("dispositions").stream()
                        .filter(disposition -> disposition.text("type").equals("RESTOCKED"))
                        .map(disposition -> new Units(
                                Gid.number(shipped.get("lineItem")),
                                Gid.numberOf(disposition, "location"),
                                disposition.number("quantity"),
                                disposition.time("createdAt"))));
    }
}
