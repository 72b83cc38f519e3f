package dev.bookonce.practice.woocommerce.orders;

import static dev.bookonce.practice.woocommerce.orders.Spelling.addMeta;
import static dev.bookonce.practice.woocommerce.orders.Spelling.number;
import static dev.bookonce.practice.woocommerce.orders.Spelling.object;
import static dev.bookonce.practice.woocommerce.orders.Spelling.putDate;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.overwritten.StoredRefund;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Transaction;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes one order and its refunds as the API and the webhooks give them. */
public final class OrderJson {

    private final Site site;
    private final StoredOrder order;
    private final OrderState truth;
    private final int decimals;
    private final ItemsJson lines;

    /** @param places the request's {@code dp}; without one, the shop's decimals */
    public OrderJson(Site site, StoredOrder order, OptionalInt places) {
        this.site = site;
        this.order = order;
        truth = order.truth();
        decimals = site.decimalsOf(truth.pricing().currency());
        lines = new ItemsJson(site, truth.pricing(), places.orElse(decimals));
    }

    public ObjectNode order() {
        ObjectNode json = withEmptyLists(truth.id())
                .put("parent_id", 0)
                .put("number", truth.id())
                .put("version", Site.VERSION)
                .put("created_via", "store-api")
                .put("order_key", "wc_order_" + truth.id())
                .put("cart_hash", "");
        BuyerJson.put(json, truth);
        putProgress(json);
        putPayment(json);
        putItems(json);
        putTotals(json);
        ArrayNode refunds = json.putArray("refunds");
        for (StoredRefund refund : order.refunds()) {
            BigDecimal tax =
                    refund.items().stream().map(item -> item.charge().tax()).reduce(BigDecimal.ZERO, BigDecimal::add);
            refunds.insertObject(0)
                    .put("id", number(refund.truth().id()))
                    .put("reason", "")
                    .put("total", "-" + lines.amount(refund.amount()))
                    .put("total_tax", lines.amount(tax));
        }
        Optional.ofNullable(order.marks().halfWritten).ifPresent(stage -> stage.spoil(json));
        return json;
    }

    /** Newest first. */
    public List<ObjectNode> refunds() {
        var refunds = new ArrayList<ObjectNode>();
        order.refunds().forEach(refund -> refunds.add(0, refund(refund)));
        return refunds;
    }

    private ObjectNode refund(StoredRefund refund) {
        String id = refund.truth().id();
        ObjectNode json = withEmptyLists(id)
                .put("amount", lines.amount(refund.amount()))
                .put("reason", "")
                .put("refunded_by", 1)
                .put(
                        "refunded_payment",
                        refund.outcome() == Transaction.Status.SUCCESS
                                && order.paymentMethod().equals(PaymentMethod.CARD));
        putDate(json, "date_created", refund.truth().createdAt(), site.details().zone());
        if (refund.outcome() == Transaction.Status.SUCCESS) {
            addMeta(
                    json,
                    "_refund_type",
                    refund.amount().compareTo(order.total().total()) < 0 ? "partial" : "full");
        }
        for (StoredItem item : refund.items()) {
            ItemsJson.addItemMeta(
                    lines.add(json, Ids.derivedFrom(id + "/" + item.line().id()), item),
                    "_refunded_item_id",
                    item.line().id());
        }
        lines.addTaxLines(json, refund.items());
        return json;
    }

    private void putProgress(ObjectNode json) {
        Status status = order.status();
        json.put("status", status.slug())
                .put("is_editable", status == Status.PENDING || status == Status.ON_HOLD)
                .put("needs_payment", status == Status.PENDING || status == Status.FAILED)
                .put(
                        "needs_processing",
                        truth.lineItems().stream()
                                .anyMatch(line -> line.product().needsFulfilling()));
        ZoneId zone = site.details().zone();
        putDate(json, "date_created", truth.origin().createdAt(), zone);
        putDate(json, "date_modified", truth.updatedAt(), zone);
        putDate(json, "date_paid", order.paidAt().orElse(null), zone);
        putDate(json, "date_completed", order.completedAt().orElse(null), zone);
    }

    private void putPayment(ObjectNode json) {
        Pricing pricing = truth.pricing();
        PaymentMethod method = order.paymentMethod();
        json.put("currency", pricing.currency())
                .put("currency_symbol", Currency.getInstance(pricing.currency()).getSymbol(Locale.US))
                .put("payment_method", method.id())
                .put("payment_method_title", method.title())
                .put(
                        "transaction_id",
                        method.equals(PaymentMethod.CARD) && order.payment().isPresent() ? "ch_" + truth.id() : "")
                .put("payment_url", site.url() + "/checkout/order-pay/" + truth.id() + "/");
        if (site.keepsExchangeRates() && !pricing.currency().equals(pricing.shopCurrency())) {
            addMeta(json, "_base_currency_exchange_rate", pricing.firstRate().toPlainString());
        }
    }

    private void putItems(ObjectNode json) {
        List<StoredItem> items = order.items();
        for (StoredItem item : items) {
            ObjectNode line = lines.add(json, item.line().id(), item);
            Product product = item.line().product();
            if (product.movesStock() && product.needsShipping()) {
                putStock(line, item);
            } else if (product.kind() == Product.Kind.SHIPPING) {
                ItemsJson.addItemMeta(line, "Items", order.parcelContents());
            }
        }
        lines.addTaxLines(json, items);
    }

    private void putStock(ObjectNode line, StoredItem item) {
        int restocked = order.restocked(item);
        // Cancelling passes over a line that has nothing left to put back, which keeps its 0.
        if (order.holdsStock() || restocked == item.quantity()) {
            ItemsJson.addItemMeta(line, "_reduced_stock", item.quantity() - restocked);
        }
        if (restocked > 0) {
            ItemsJson.addItemMeta(line, "_restock_refunded_items", restocked);
        }
    }

    private void putTotals(ObjectNode json) {
        List<StoredItem> items = order.items();
        Charge total = order.total();
        Charge shipping = ItemsJson.sum(items, "shipping_lines");
        Charge discount = items.stream().map(lines::beforeCoupons).reduce(total.negate(), Charge::plus);
        json.put("prices_include_tax", truth.pricing().taxMode() == Pricing.TaxMode.INCLUDED)
                .put("discount_total", lines.amount(discount.net()))
                .put("discount_tax", lines.amount(discount.tax()))
                .put("shipping_total", lines.amount(shipping.net()))
                .put("shipping_tax", lines.amount(shipping.tax()))
                .put("cart_tax", lines.amount(total.tax().subtract(shipping.tax())))
                .put("total", inTodaysDecimals(total.total()))
                .put("total_tax", inTodaysDecimals(total.tax()))
                .putArray("coupon_lines");
    }

    private String inTodaysDecimals(BigDecimal amount) {
        return lines.amount(amount.setScale(decimals, RoundingMode.HALF_UP));
    }

    private static ObjectNode withEmptyLists(String id) {
        ObjectNode json = object().put("id", number(id));
        json.putArray("meta_data");
        ItemsJson.LISTS.forEach(json::putArray);
        return json;
    }
}
