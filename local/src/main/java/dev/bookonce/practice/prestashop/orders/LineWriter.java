package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Product;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Overwrites an order's lines and vouchers. */
record LineWriter(Database database, ShopRecords shop, WrittenOrder order) {
    void writeLines() {
        Prices prices = Prices.of(order.truth);
        Set<String> kept =
                prices.goods().stream().map(item -> writeLine(item, prices)).collect(Collectors.toSet());
        database.where(Schema.ORDER_DETAILS, "id_order", order.id()).stream()
                .filter(row -> !kept.contains(row.id()))
                .forEach(database::delete);
    }

    void writeVouchers() {
        Prices prices = Prices.of(order.truth);
        writeVoucher(
                "Voucher", prices.offTheGoods(), Schema.ORDER_CART_RULES.blank().with("id_cart_rule", 1));
        writeVoucher(
                "Free shipping",
                prices.freeShipping(),
                Schema.ORDER_CART_RULES.blank().with("id_cart_rule", 2).with("free_shipping", true));
    }

    /** Returns the row's id. */
    private String writeLine(StoredItem item, Prices prices) {
        BigDecimal gross = prices.unitWithTax(item);
        BigDecimal net = Prices.withoutTax(gross, item.charge());
        StoredRow row =
                database.save(Optional.ofNullable(order.details.get(item.line().id()))
                        .flatMap(id -> database.find(Schema.ORDER_DETAILS, id))
                        .orElseGet(() -> newLine(item, net))
                        .with("product_quantity", item.quantity())
                        .with("unit_price_tax_incl", gross)
                        .with("unit_price_tax_excl", net)
                        .withBoth("total_price", item.beforeDiscounts(prices.pricing()))
                        .with("tax_computation_method", item.charge().taxes().size() > 1));
        order.details.put(item.line().id(), row.id());
        writeTaxes(
                row.id(),
                item.charge().taxes().stream()
                        .filter(tax -> tax.amount().signum() != 0)
                        .map(shop::tax)
                        .toList());
        return row.id();
    }

    private StoredRow newLine(StoredItem item, BigDecimal net) {
        Product product = item.line().product();
        return Schema.ORDER_DETAILS
                .blank()
                .with("id_order", order.id())
                .with("id_order_invoice", invoice())
                .with("product_id", shop.product(product))
                .with("product_name", product.title())
                .with("product_reference", product.sku())
                .with("product_quantity_in_stock", item.quantity())
                .with("product_price", net)
                .with("original_product_price", net);
    }

    private void writeTaxes(String detail, List<String> taxes) {
        List<StoredRow> named = database.where(Schema.ORDER_DETAIL_TAX, "id_order_detail", detail);
        if (!named.stream().map(row -> row.get("id_tax")).toList().equals(taxes)) {
            named.forEach(database::delete);
            taxes.forEach(tax -> database.save(Schema.ORDER_DETAIL_TAX
                    .blank()
                    .with("id_order_detail", detail)
                    .with("id_tax", tax)));
        }
    }

    private void writeVoucher(String name, Charge value, StoredRow fresh) {
        Optional<StoredRow> stored = database.where(Schema.ORDER_CART_RULES, "id_order", order.id()).stream()
                .filter(row -> row.get("name").equals(name))
                .findFirst();
        if (value.isNothing()) {
            stored.ifPresent(database::delete);
        } else {
            database.save(stored.orElse(fresh.with("id_order", order.id())
                            .with("id_order_invoice", invoice())
                            .with("name", name))
                    .with("value", value.total())
                    .with("value_tax_excl", value.net()));
        }
    }

    private String invoice() {
        return database.where(Schema.ORDER_INVOICES, "id_order", order.id()).stream()
                .map(StoredRow::id)
                .findFirst()
                .orElse("0");
    }
}
