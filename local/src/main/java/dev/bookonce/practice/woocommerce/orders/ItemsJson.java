package dev.bookonce.practice.woocommerce.orders;

import static dev.bookonce.practice.woocommerce.orders.Spelling.addMeta;
import static dev.bookonce.practice.woocommerce.orders.Spelling.escaped;
import static dev.bookonce.practice.woocommerce.orders.Spelling.number;
import static dev.bookonce.practice.woocommerce.orders.Spelling.object;
import static dev.bookonce.practice.woocommerce.orders.Spelling.shortest;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes the lines of an order or a refund, and the tax lines that sum them up. */
record ItemsJson(Site site, Pricing pricing, int places) {
    static final List<String> LISTS = List.of("line_items", "tax_lines", "shipping_lines", "fee_lines");

    /** Adds the item to its list in the order or the refund, and returns it. */
    ObjectNode add(ObjectNode owner, String id, StoredItem item) {
        ObjectNode json = owner.withArray(StoredOrder.listOf(item)).addObject().put("id", number(id));
        String title = escaped(item.line().product().title());
        Unrounded paid = unrounded(item, item.charge());
        switch (StoredOrder.listOf(item)) {
            case "line_items" -> describeProduct(json.put("name", title), item, paid);
            case "shipping_lines" ->
                json.put("method_title", title)
                        .put("method_id", "flat_rate")
                        .put("instance_id", "1")
                        .put("tax_status", "taxable");
            default ->
                json.put("name", title)
                        .put("tax_class", "")
                        .put("tax_status", "taxable")
                        .put("amount", shortest(paid.net()).toPlainString());
        }
        json.put("total", amount(paid.net()))
                .put("total_tax", amount(item.charge().tax()))
                .putArray("meta_data");
        putTaxes(json, item, paid);
        return json;
    }

    static void addItemMeta(ObjectNode item, String key, Object value) {
        addMeta(item, key, value.toString()).put("display_key", key).put("display_value", value.toString());
    }

    void addTaxLines(ObjectNode owner, List<StoredItem> items) {
        Charge shipping = sum(items, "shipping_lines");
        for (Tax tax : items.stream()
                .map(StoredItem::charge)
                .reduce(Charge.NOTHING, Charge::plus)
                .taxes()) {
            int rate = site.idOf(tax);
            BigDecimal onShipping = shipping.taxes().stream()
                    .filter(each -> site.idOf(each) == rate)
                    .map(Tax::amount)
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            owner.withArray("tax_lines")
                    .addObject()
                    .put("id", number(Ids.derivedFrom(owner.path("id") + "/" + rate)))
                    .put("rate_code", (tax.title() + "-1").toUpperCase(Locale.ROOT))
                    .put("rate_id", rate)
                    .put("label", escaped(tax.title()))
                    .put("compound", false)
                    .put("tax_total", amount(tax.amount().subtract(onShipping)))
                    .put("shipping_tax_total", amount(onShipping))
                    .put("rate_percent", shortest(tax.rate().movePointRight(2)))
                    .putArray("meta_data");
        }
    }

    static Charge sum(List<StoredItem> items, String list) {
        return items.stream()
                .filter(item -> StoredOrder.listOf(item).equals(list))
                .map(StoredItem::charge)
                .reduce(Charge.NOTHING, Charge::plus);
    }

    /** What the item would cost without coupons. A refund's line knows of none. */
    Charge beforeCoupons(StoredItem item) {
        return item.quantity() > 0 && item.line().product().needsFulfilling()
                ? item.beforeDiscounts(pricing)
                : item.charge();
    }

    String amount(BigDecimal amount) {
        return Spelling.amount(amount, places);
    }

    private void describeProduct(ObjectNode json, StoredItem item, Unrounded paid) {
        Product product = item.line().product();
        String productId = product.variantId();
        Charge listed = beforeCoupons(item);
        json.put("product_id", number(Objects.requireNonNullElse(productId, "0")))
                .put("variation_id", 0)
                .put("quantity", item.quantity())
                .put("tax_class", "")
                .put("subtotal", amount(unrounded(item, listed).net()))
                .put("subtotal_tax", amount(listed.tax()))
                .put("sku", productId == null ? null : Objects.requireNonNullElse(product.sku(), ""))
                .put("global_unique_id", "")
                .put("price", shortest(paid.net().divide(BigDecimal.valueOf(item.quantity()), MathContext.DECIMAL64)))
                .putNull("parent_name")
                .set("image", object().put("id", "").put("src", ""));
    }

    private void putTaxes(ObjectNode json, StoredItem item, Unrounded paid) {
        Unrounded listed = unrounded(item, beforeCoupons(item));
        ArrayNode taxes = json.putArray("taxes");
        for (int i = 0; i < paid.taxes().size(); i++) {
            taxes.addObject()
                    .put("id", site.idOf(item.charge().taxes().get(i)))
                    .put("total", amount(paid.taxes().get(i)))
                    .put(
                            "subtotal",
                            json.has("subtotal") ? amount(listed.taxes().get(i)) : "");
        }
    }

    /** Shipping and fees are entered without tax, even where prices include it. */
    private Unrounded unrounded(StoredItem item, Charge charge) {
        return item.quantity() < 0
                ? Unrounded.asTyped(charge)
                : Unrounded.of(
                        charge,
                        pricing,
                        item.line().product().needsFulfilling() ? pricing.taxMode() : Pricing.TaxMode.ADDED);
    }
}
