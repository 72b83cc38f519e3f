package dev.bookonce.tests.odoo;

import java.util.Map;
import java.util.stream.Stream;

/** Gives a company what it had before BookOnce came: stock with a value, products, a customer, an invoice and a bank journal. */
final class LivedInCompany {
    /** Of the products whose value is kept perpetually. */
    static final Map<String, Integer> COSTS = Map.of("MUG", 4, "CAP", 7);

    static final String IN_DOZENS = "TEE";
    static final String OWN_INCOME = "8401.CAP";
    static final String VALUED = "Valued perpetually";

    private final RealOdoo odoo;

    private LivedInCompany(RealOdoo odoo) {
        this.odoo = odoo;
    }

    /** Once for each database. */
    static synchronized RealOdoo settle(RealOdoo odoo, String backorders, boolean outstandingReceipts) {
        if (odoo.search("product.category", "id", "[['name', '=', %s]]", VALUED).isEmpty()) {
            var company = new LivedInCompany(odoo);
            odoo.write(
                    "res.users", odoo.user(), "{'group_ids': [[4, %s]]}", odoo.reference("account.group_account_user"));
            company.addProducts();
            company.addACustomer();
            odoo.write("stock.picking.type", company.warehouse("out_type_id"), "{'create_backorder': %s}", backorders);
            if (outstandingReceipts) {
                company.addOutstandingReceipts();
            }
        }
        return odoo;
    }

    static long warehouse(RealOdoo odoo, String field) {
        return new LivedInCompany(odoo).warehouse(field);
    }

    /** @param more further values, each with a comma before it */
    static long product(RealOdoo odoo, String sku, int onHand, String more, Object... values) {
        long product = odoo.create(
                "product.product",
                "{'name': %s, 'default_code': %s, 'is_storable': true" + more + "}",
                Stream.concat(Stream.of("Our " + sku, sku), Stream.of(values)).toArray());
        long count = odoo.call(
                        "stock.quant",
                        "create",
                        "{'vals_list': [{'product_id': %s, 'location_id': %s, 'inventory_quantity': %s}], 'context': {'inventory_mode': true}}",
                        product,
                        warehouse(odoo, "lot_stock_id"),
                        onHand)
                .path(0)
                .asLong();
        odoo.call("stock.quant", "action_apply_inventory", "{'ids': [%s]}", count);
        return product;
    }

    private void addProducts() {
        long valued = odoo.create(
                "product.category",
                "{'name': %s, 'property_valuation': 'real_time', 'property_cost_method': 'standard'}",
                VALUED);
        long income = odoo.create(
                "account.account", "{'code': %s, 'name': 'Sales of caps', 'account_type': 'income'}", OWN_INCOME);
        // A twelfth has no end, so Odoo's two places would soon be out by a whole piece.
        odoo.write(
                "decimal.precision",
                odoo.only("decimal.precision", "[['name', '=', 'Product Unit']]"),
                "{'digits': 6}");
        product(odoo, "MUG", 5, ", 'categ_id': %s, 'standard_price': %s", valued, COSTS.get("MUG"));
        product(
                odoo,
                "CAP",
                1,
                ", 'categ_id': %s, 'standard_price': %s, 'property_account_income_id': %s",
                valued,
                COSTS.get("CAP"),
                income);
        odoo.write("uom.uom", odoo.reference("uom.product_uom_dozen"), "{'active': true}");
        product(odoo, IN_DOZENS, 1, ", 'uom_id': %s", odoo.reference("uom.product_uom_dozen"));
    }

    private void addACustomer() {
        long customer = odoo.create(
                "res.partner",
                "{'name': 'Voorbeeld Holding', 'is_company': true, 'vat': 'NL123456782B01', 'ref': 'D-10001', 'email': 'inkoop@voorbeeld.example', 'street': 'Kade 1', 'zip': '1011 AA', 'city': 'Amsterdam', 'country_id': %s}",
                odoo.reference("base.nl"));
        odoo.write(
                "res.company",
                1,
                "{'vat': 'DE136695976', 'street': 'Musterstraße 12', 'zip': '10115', 'city': 'Berlin', 'email': 'buero@beispiel.example', 'phone': '+49 30 1234567'}");
        odoo.create(
                "res.partner.bank",
                "{'partner_id': 1, 'acc_number': 'DE89370400440532013000', 'allow_out_payment': true}");
        long invoice = odoo.create(
                "account.move",
                "{'move_type': 'out_invoice', 'partner_id': %s, 'invoice_date': '2026-01-05', 'invoice_line_ids': [[0, 0, {'name': 'Advice', 'price_unit': 500}]]}",
                customer);
        odoo.call("account.move", "action_post", "{'ids': [%s]}", invoice);
    }

    private void addOutstandingReceipts() {
        long account = odoo.create(
                "account.account",
                "{'code': '1299', 'name': 'Receipts under way', 'account_type': 'asset_current', 'reconcile': true}");
        odoo.write(
                "account.payment.method.line",
                odoo.only(
                        "account.payment.method.line",
                        "[['journal_id.type', '=', 'bank'], ['company_id', '=', 1], ['payment_type', '=', 'inbound'], ['code', '=', 'manual']]"),
                "{'payment_account_id': %s}",
                account);
    }

    private long warehouse(String field) {
        return odoo.search("stock.warehouse", field, "[['company_id', '=', 1]]")
                .get(0)
                .path(field)
                .path(0)
                .asLong();
    }
}
