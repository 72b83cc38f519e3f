package dev.bookonce.practice.shopify.admin;

import dev.bookonce.practice.state.Fulfillment;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.practice.state.Return;
import dev.bookonce.practice.state.Transaction;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An order's lines, money and goods movements as the Admin API shows them. */
record PartNodes(OrderState order) {
    Line lineOf(Units units) {
        return order.lines().get(units.line());
    }

    Node money(BigDecimal amount, BigDecimal rate) {
        Pricing pricing = order.pricing();
        return field -> field.equals("shopMoney")
                ? amount(pricing.inShopCurrency(amount, rate), pricing.shopCurrency())
                : amount(amount, pricing.currency());
    }

    static Node line(Line line) {
        Product product = line.product();
        return field -> switch (field) {
            case "id" -> Ids.gid("LineItem", line.id());
            case "name", "title" -> product.title();
            case "sku" -> product.sku();
            case "isGiftCard" -> product.kind() == Product.Kind.GIFT_CARD;
            case "requiresShipping" -> product.needsShipping();
            case "taxable" -> product.isTaxable();
            case "quantity" -> line.counts().ordered();
            case "currentQuantity" -> line.counts().current();
            case "unfulfilledQuantity" -> line.counts().unfulfilled();
            case "variant" -> reference("ProductVariant", product.variantId());
            default -> throw Node.unknown(field);
        };
    }

    Node transaction(Transaction transaction) {
        return field -> switch (field) {
            case "id" -> Ids.gid("OrderTransaction", transaction.id());
            case "kind" -> transaction.kind().name();
            case "status" -> transaction.status().name();
            case "gateway" -> transaction.gateway();
            case "manualPaymentGateway" -> transaction.gateway().matches("(?i)manual|cash.*|bank.deposit|money.order");
            case "createdAt", "processedAt" -> transaction.at();
            case "paymentId" -> "pay." + transaction.id();
            case "amountRoundingSet" ->
                transaction.rounding().signum() == 0 ? null : money(transaction.rounding(), transaction.rate());
            case "amountSet" -> money(transaction.amount(), transaction.rate());
            default -> throw Node.unknown(field);
        };
    }

    Node fulfillment(Fulfillment fulfillment) {
        return field -> switch (field) {
            case "id" -> Ids.gid("Fulfillment", fulfillment.id());
            case "status" -> fulfillment.status().name();
            case "createdAt" -> fulfillment.createdAt();
            case "updatedAt" -> fulfillment.updatedAt();
            case "location" -> reference("Location", fulfillment.locationId());
            case "fulfillmentLineItems" -> Page.over(fulfillment.lines(), this::units);
            default -> throw Node.unknown(field);
        };
    }

    Node refund(Refund refund) {
        return field -> switch (field) {
            case "id" -> Ids.gid("Refund", refund.id());
            case "createdAt", "updatedAt" -> refund.createdAt();
            case "return" ->
                refund.returnId() == null
                        ? null
                        : new OrderNode(order).returned(refund.returnId()).orElseThrow();
            case "refundLineItems" -> Page.over(refund.items(), this::refundLine);
            case "transactions" -> Page.over(order.transactionsOf(refund), this::transaction);
            default -> throw Node.unknown(field);
        };
    }

    Node returned(Return returned) {
        return field -> switch (field) {
            case "id" -> Ids.gid("Return", returned.id());
            case "status" -> returned.status().name();
            case "reverseFulfillmentOrders" -> Page.over(List.of(returned), this::reverseOrder);
            default -> throw Node.unknown(field);
        };
    }

    Node reverseOrder(Return returned) {
        return Node.of(Map.of(
                "id", Ids.gid("ReverseFulfillmentOrder", returned.id()),
                "lineItems",
                        Page.over(
                                returned.lines(),
                                units -> Node.of(Map.of(
                                        "fulfillmentLineItem", units(units),
                                        "dispositions",
                                                returned.dispositionsOf(units.line()).stream()
                                                        .map(PartNodes::disposition)
                                                        .toList())))));
    }

    private Node units(Units units) {
        return field -> field.equals("quantity") ? units.quantity() : line(lineOf(units));
    }

    private Node refundLine(Refund.Item item) {
        return field -> switch (field) {
            case "restockType" -> item.restock().name();
            case "location" -> reference("Location", item.locationId());
            default -> units(item.units()).get(field);
        };
    }

    private static Node disposition(Return.Disposition disposition) {
        return field -> switch (field) {
            case "type" -> disposition.fate().name();
            case "quantity" -> disposition.units().quantity();
            case "createdAt" -> disposition.at();
            case "location" -> reference("Location", disposition.locationId());
            default -> throw Node.unknown(field);
        };
    }

    private static @Nullable Node reference(String type, @Nullable String id) {
        return id == null ? null : field -> Ids.gid(type, id);
    }

    /** Shopify drops trailing zeroes but keeps one place: "13.5", "9.0". */
    private static Node amount(BigDecimal amount, String currency) {
        BigDecimal bare = amount.stripTrailingZeros();
        return field -> field.equals("amount")
                ? bare.setScale(Math.max(1, bare.scale())).toPlainString()
                : currency;
    }
}
