package dev.bookonce.practice.shopify.webhooks;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Statuses;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A whole order in Shopify's webhook JSON. */
record OrderBody(OrderState order, Spelling spelling, EventBodies parts) {
    private static final List<String> UNSET = List.of(
            "app_id",
            "browser_ip",
            "cart_token",
            "checkout_token",
            "client_details",
            "closed_at",
            "confirmation_number",
            "device_id",
            "landing_site",
            "location_id",
            "payment_terms",
            "phone",
            "reference",
            "referring_site",
            "source_identifier",
            "user_id");

    ObjectNode write() {
        String financial = Statuses.financial(order);
        ObjectNode body = Spelling.resource("Order", order.id())
                .put("name", order.origin().name())
                .put("created_at", spelling.time(order.origin().createdAt()))
                .put("processed_at", spelling.time(order.origin().createdAt()))
                .put("updated_at", spelling.time(order.updatedAt()))
                .put("cancelled_at", spelling.time(order.standing().cancelledAt()))
                .put("cancel_reason", order.isCancelled() ? "customer" : null)
                .put("test", order.origin().source() == OrderState.Source.TEST)
                .put("source_name", "web")
                .put("currency", order.pricing().shopCurrency())
                .put("presentment_currency", order.pricing().currency())
                .put("taxes_included", order.pricing().taxMode() == Pricing.TaxMode.INCLUDED)
                .put("financial_status", financial == null ? null : Spelling.word(financial))
                .put("fulfillment_status", fulfillmentStatus());
        UNSET.forEach(body::putNull);
        totals(body);
        contact(body, order.contact());
        order.transactions().stream()
                .map(Transaction::gateway)
                .distinct()
                .forEach(body.putArray("payment_gateway_names")::add);
        body.putArray("line_items")
                .addAll(order.lineItems().stream().map(parts::line).toList());
        body.putArray("shipping_lines")
                .addAll(order.lines().stream()
                        .filter(line -> line.product().kind() == Product.Kind.SHIPPING)
                        .map(parts::charged)
                        .toList());
        body.putArray("fulfillments")
                .addAll(order.fulfillments().stream().map(parts::fulfillment).toList());
        body.putArray("refunds")
                .addAll(order.refunds().stream().map(parts::refund).toList());
        return body;
    }

    private @Nullable String fulfillmentStatus() {
        return switch (Statuses.fulfillment(order)) {
            case "FULFILLED" -> "fulfilled";
            case "PARTIALLY_FULFILLED" -> "partial";
            default -> null;
        };
    }

    private void totals(ObjectNode body) {
        Pricing pricing = order.pricing();
        spelling.money(body, "current_total_price", order.currentTotal());
        spelling.money(
                body, "current_total_tax", order.sum(line -> line.remaining().tax()));
        spelling.money(
                body, "current_subtotal_price", sum(Product::isLineItem, line -> pricing.price(line.remaining())));
        spelling.money(body, "subtotal_price", sum(Product::isLineItem, line -> pricing.price(line.sold())));
        spelling.money(body, "total_price", order.sum(line -> line.sold().total()));
        spelling.money(body, "total_tax", order.sum(line -> line.sold().tax()));
        spelling.money(body, "total_discounts", order.sum(parts::discount));
        spelling.money(
                body,
                "total_shipping_price",
                sum(product -> product.kind() == Product.Kind.SHIPPING, line -> pricing.price(line.sold())));
        spelling.money(
                body,
                "original_total_duties",
                sum(
                        product -> product.kind() == Product.Kind.DUTY,
                        line -> line.sold().total()));
        spelling.money(
                body,
                "original_total_additional_fees",
                sum(
                        product -> product.kind() == Product.Kind.ADDITIONAL_FEE,
                        line -> line.sold().total()));
        body.put(
                "total_outstanding",
                pricing.inShopCurrency(order.account().balance(), pricing.firstRate())
                        .toPlainString());
        spelling.taxLines(body, order.lines().stream().map(Line::sold).reduce(Charge.NOTHING, Charge::plus));
    }

    private BigDecimal sum(Predicate<Product> wanted, Function<Line, BigDecimal> amount) {
        return order.sum(line -> wanted.test(line.product()) ? amount.apply(line) : ZERO);
    }

    private static void contact(ObjectNode body, Contact contact) {
        String email = contact.email();
        body.put("email", email)
                .put("contact_email", email)
                .put("note", contact.note())
                .put("po_number", contact.poNumber());
        body.set(
                "customer",
                email == null
                        ? body.nullNode()
                        : Spelling.resource("Customer", Ids.derivedFrom(email)).put("email", email));
        body.set("billing_address", address(contact.billing()));
        body.set("shipping_address", address(contact.shipping()));
    }

    private static JsonNode address(@Nullable Address address) {
        return address == null
                ? JsonNodeFactory.instance.nullNode()
                : JsonNodeFactory.instance
                        .objectNode()
                        .put("name", address.name())
                        .put("company", address.company())
                        .put("address1", address.address1())
                        .put("address2", address.address2())
                        .put("city", address.city())
                        .put("province", address.province())
                        .put("zip", address.zip())
                        .put("country_code", address.countryCode());
    }
}
