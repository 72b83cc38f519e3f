package dev.bookonce.practice.shopify.admin;

import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Dispute;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Statuses;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An order as the Admin API shows it. */
record OrderNode(OrderState order) implements Node {
    @Override
    public @Nullable Object get(String field) {
        Contact contact = order.contact();
        var parts = new PartNodes(order);
        return switch (field) {
            case "__typename" -> "Order";
            case "id" -> Ids.gid("Order", order.id());
            case "name" -> order.origin().name();
            case "test" -> order.origin().source() == OrderState.Source.TEST;
            case "createdAt" -> order.origin().createdAt();
            case "updatedAt" -> order.updatedAt();
            case "cancelledAt" -> order.standing().cancelledAt();
            case "email" -> contact.email();
            case "note" -> contact.note();
            case "poNumber" -> contact.poNumber();
            case "billingAddress" -> CheckoutNodes.address(contact.billing());
            case "shippingAddress" -> CheckoutNodes.address(contact.shipping());

            case "currencyCode" -> order.pricing().shopCurrency();
            case "presentmentCurrencyCode" -> order.pricing().currency();
            case "taxesIncluded" -> order.pricing().taxMode() == Pricing.TaxMode.INCLUDED;
            case "displayFinancialStatus" -> Statuses.financial(order);
            case "displayFulfillmentStatus" -> Statuses.fulfillment(order);
            case "returnStatus" -> Statuses.returns(order);
            case "currentSubtotalLineItemsQuantity" ->
                order.lineItems().stream()
                        .mapToInt(line -> line.counts().current())
                        .sum();
            case "currentTotalPriceSet" ->
                parts.money(order.currentTotal(), order.pricing().firstRate());
            case "currentTotalTaxSet" ->
                parts.money(
                        order.sum(line -> line.remaining().tax()),
                        order.pricing().firstRate());
            case "netPaymentSet" ->
                parts.money(
                        order.account().paid().subtract(order.account().refunded()),
                        order.pricing().firstRate());
            case "agreements" -> Page.over(order.agreements(), new LedgerNodes(this, parts)::agreement);
            case "lineItems" -> Page.over(order.lineItems(), PartNodes::line);
            case "transactions" -> Page.cut(order.transactions(), parts::transaction);
            case "transactionsCount" -> Node.count(order.transactions().size(), "EXACT");
            case "fulfillments" -> Page.cut(order.fulfillments(), parts::fulfillment);
            case "fulfillmentsCount" -> Node.count(order.fulfillments().size(), "EXACT");
            case "refunds" -> Page.cut(order.refunds(), parts::refund);
            case "returns" -> Page.over(order.returns(), parts::returned);
            case "disputes" -> order.disputes().stream().map(OrderNode::dispute).toList();
            default -> new CheckoutNodes(order).get(field);
        };
    }

    Optional<Node> refund(String id) {
        return order.refunds().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .map(new PartNodes(order)::refund);
    }

    Optional<Node> fulfillment(String id) {
        return order.fulfillments().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .map(new PartNodes(order)::fulfillment);
    }

    Optional<Node> returned(String id) {
        return findReturn(id).map(new PartNodes(order)::returned);
    }

    /** Each return has one reverse fulfilment order, whose id has the same digits as the return's. */
    Optional<Node> reverseOrder(String id) {
        return findReturn(id).map(new PartNodes(order)::reverseOrder);
    }

    private Optional<Return> findReturn(String id) {
        return order.returns().stream().filter(each -> each.id().equals(id)).findFirst();
    }

    private static Node dispute(Dispute dispute) {
        return Node.of(Map.of(
                "id",
                Ids.gid("OrderDisputeSummary", dispute.id()),
                "status",
                dispute.status().name()));
    }
}
