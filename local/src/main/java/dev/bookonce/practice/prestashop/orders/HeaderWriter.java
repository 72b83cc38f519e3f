package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.Contact;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.OrderState;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/** Writes an order's own row, with its invoice and its history. Whatever changes that row moves its date. */
record HeaderWriter(Database database, ShopRecords shop, WrittenOrder order, Instant now) {
    private static final int CARRIER = 2;

    /** The row comes first of all, with the full total and no status. */
    void open() {
        if (database.find(Schema.ORDERS, order.id()).isPresent()) {
            return;
        }
        OrderState truth = order.truth;
        PaymentModule module = PaymentModule.of(truth);
        database.save(described(Schema.ORDERS
                .blank()
                .with("id", order.id())
                .with("id_cart", order.cart)
                .with("reference", order.reference())
                .with("secure_key", Ids.derivedFrom(order.cart + truth.origin().createdAt()))
                .with("id_currency", shop.currency(truth.pricing().currency()))
                .with("conversion_rate", Prices.conversionRate(truth.pricing().firstRate()))
                .with("id_customer", shop.customer(truth))
                .with("id_carrier", truth.goods().findAny().isPresent() ? CARRIER : 0)
                .with("module", module.name())
                .with("payment", module.title())
                .with("date_add", shop.local(now))
                .with("date_upd", shop.local(now))));
    }

    /** An edit rewrites the invoice that was issued. */
    void update() {
        change(this::described);
        database.where(Schema.ORDER_INVOICES, "id_order", order.id()).forEach(this::writeInvoice);
    }

    void addPaid(BigDecimal amount) {
        change(row -> row.plus("total_paid_real", amount));
    }

    void touch() {
        change(row -> row.with("date_upd", shop.local(now)));
    }

    /** Sets the status that the true state calls for, if that has changed. */
    void followTheTruth() {
        PrestaShopStatus status = PrestaShopStatus.of(order.truth);
        if (status != order.calledFor) {
            order.calledFor = status;
            setStatus(status);
        }
    }

    void setStatus(PrestaShopStatus status) {
        change(row -> row.with("current_state", status.id).with("valid", status.has("logable")));
        if (status.has("invoice")
                && database.where(Schema.ORDER_INVOICES, "id_order", order.id()).isEmpty()) {
            issueInvoice();
        }
        if (status.has("delivery")) {
            issueDeliverySlip();
        }
        database.save(Schema.ORDER_HISTORIES
                .blank()
                .with("id_order", order.id())
                .with("id_order_state", status.id)
                .with("date_add", shop.local(now)));
    }

    private void issueInvoice() {
        StoredRow invoice = writeInvoice(Schema.ORDER_INVOICES
                .blank()
                .with("id_order", order.id())
                .with("shop_address", shop.name())
                .with("date_add", shop.local(now)));
        database.save(invoice.with("number", invoice.id()));
        for (Schema part : List.of(Schema.ORDER_DETAILS, Schema.ORDER_CART_RULES)) {
            database.where(part, "id_order", order.id())
                    .forEach(row -> database.save(row.with("id_order_invoice", invoice.id())));
        }
        change(row -> row.with("invoice_number", invoice.id()).with("invoice_date", shop.local(now)));
    }

    private void issueDeliverySlip() {
        for (StoredRow invoice : database.where(Schema.ORDER_INVOICES, "id_order", order.id())) {
            if (invoice.get("delivery_number").equals("0")) {
                UnaryOperator<StoredRow> numbered =
                        row -> row.with("delivery_number", invoice.id()).with("delivery_date", shop.local(now));
                database.save(numbered.apply(invoice));
                change(numbered);
            }
        }
    }

    private StoredRow writeInvoice(StoredRow invoice) {
        Prices prices = Prices.of(order.truth);
        return database.save(prices.into(invoice).withBoth("total_discount", prices.discounts()));
    }

    private StoredRow described(StoredRow row) {
        Prices prices = Prices.of(order.truth);
        Contact contact = order.truth.contact();
        return prices.into(row)
                .withBoth("total_discounts", prices.discounts())
                .with("total_discounts", prices.discounts().total())
                .with("total_paid", prices.total().total())
                .with("total_shipping", prices.shipping().total())
                .with("carrier_tax_rate", ShopRecords.percent(Prices.rateOf(prices.shipping())))
                .with("note", contact.note())
                .with("id_address_invoice", shop.address(order.truth, contact.billing()))
                .with("id_address_delivery", shop.address(order.truth, contact.shipping()));
    }

    private void change(UnaryOperator<StoredRow> change) {
        StoredRow before = database.find(Schema.ORDERS, order.id()).orElseThrow();
        StoredRow after = change.apply(before);
        if (!after.equals(before)) {
            database.save(after.with("date_upd", shop.local(now)));
        }
    }
}
