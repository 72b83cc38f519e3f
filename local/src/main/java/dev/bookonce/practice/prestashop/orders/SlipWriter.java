package dev.bookonce.practice.prestashop.orders;

import dev.bookonce.practice.overwritten.StoredItem;
import dev.bookonce.practice.overwritten.StoredRefund;
import dev.bookonce.practice.prestashop.database.Database;
import dev.bookonce.practice.prestashop.database.Schema;
import dev.bookonce.practice.prestashop.database.StoredRow;
import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Pricing;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Writes an order's refunds as credit slips, and counts them on its lines. Neither touches the order's own row. */
record SlipWriter(Database database, ShopRecords shop, WrittenOrder order) {
    /** Whether it changed any slip or count. A refund that has failed since loses its slip, and stays in the counts. */
    boolean write() {
        int writes = database.writes();
        List<StoredRefund> refunds = StoredRefund.shownOf(order.truth);
        refunds.stream().filter(refund -> order.done.add(refund.truth().id())).forEach(this::add);
        order.slips.forEach((refund, slip) -> {
            if (refunds.stream().noneMatch(each -> each.truth().id().equals(refund))) {
                database.find(Schema.ORDER_SLIP, slip).ifPresent(database::delete);
            }
        });
        return database.writes() > writes;
    }

    private void add(StoredRefund refund) {
        BigDecimal amount = refund.amount();

        List<StoredItem> asSold = refund.items().stream()
                .map(item -> new StoredItem(
                        item.line(), -item.quantity(), item.charge().negate()))
                .toList();
        List<StoredItem> typed = typed(asSold, amount);
        // The form takes no more for a line than its full price, and a sum with no lines can only be a chosen amount.
        boolean fits = StoredItem.sum(typed).total().compareTo(amount) == 0
                && (typed.equals(asSold)
                        || typed.stream()
                                .allMatch(item -> item.charge()
                                                .total()
                                                .compareTo(item.atListPrice(pricing())
                                                        .total())
                                        <= 0));
        SlipForm form = order.slipForm == SlipForm.BY_LINE && !fits ? SlipForm.CHOSEN_AMOUNT : order.slipForm;
        Prices lines = Prices.of(
                pricing(), form == SlipForm.BY_LINE || form == SlipForm.NO_SLIP ? typed : atFullPrice(asSold));
        lines.goods()
                .forEach(item -> changeLine(
                        item,
                        row -> row.plus(
                                "product_quantity_reinjected",
                                isDelivered() ? refund.restocks(item, order.truth) : item.quantity())));
        if (form != SlipForm.NO_SLIP) {
            order.slips.put(refund.truth().id(), writeSlip(refund, form, lines));
        }
        lines.goods()
                .forEach(item -> changeLine(
                        item,
                        row -> row.plus(
                                        isDelivered() ? "product_quantity_return" : "product_quantity_refunded",
                                        item.quantity())
                                .plus("total_refunded_tax_incl", item.charge().total())
                                .plus("total_refunded_tax_excl", item.charge().net())));
    }

    private String writeSlip(StoredRefund refund, SlipForm form, Prices lines) {
        Charge shipping = StoredItem.sum(lines.carriage());
        BigDecimal gross =
                lines.goods().stream().map(item -> unrounded(item, lines)).reduce(BigDecimal.ZERO, BigDecimal::add);
        // PrestaShop takes the voucher, with its tax, off the total that has none.
        BigDecimal voucher = form == SlipForm.LESS_VOUCHER
                ? Prices.of(order.truth).discounts().total()
                : BigDecimal.ZERO;
        String made = shop.local(refund.truth().createdAt());
        String id = database.save(Schema.ORDER_SLIP
                        .blank()
                        .with("id_order", order.id())
                        .with("id_customer", shop.customer(order.truth))
                        .with(
                                "conversion_rate",
                                Prices.conversionRate(order.truth.standing().rate()))
                        .with("total_products_tax_incl", gross)
                        .with(
                                "total_products_tax_excl",
                                StoredItem.sum(lines.goods()).net().subtract(voucher))
                        .withBoth("total_shipping", shipping)
                        .with("shipping_cost", !shipping.isNothing())
                        .with("shipping_cost_amount", shipping.total())
                        .with(
                                "amount",
                                form == SlipForm.CHOSEN_AMOUNT ? refund.amount().subtract(shipping.total()) : gross)
                        .with("order_slip_type", typeOf(form, shipping))
                        .with("date_add", made)
                        .with("date_upd", made))
                .id();
        lines.goods()
                .forEach(item -> database.save(Schema.ORDER_SLIP_DETAIL
                        .blank()
                        .with("id_order_slip", id)
                        .with("id_order_detail", order.details.get(item.line().id()))
                        .with("product_quantity", item.quantity())
                        .withBoth("amount", item.charge())));
        return id;
    }

    /** Shipping makes any slip one of type 2. */
    private static int typeOf(SlipForm form, Charge shipping) {
        if (form == SlipForm.CHOSEN_AMOUNT || !shipping.isNothing()) {
            return 2;
        }
        return form == SlipForm.LESS_VOUCHER ? 1 : 0;
    }

    /** The amount, spread over the lines by their worth. */
    private List<StoredItem> typed(List<StoredItem> items, BigDecimal amount) {
        List<BigDecimal> shares = pricing()
                .spread(
                        amount,
                        items.stream().map(item -> item.charge().total()).toList());
        return IntStream.range(0, items.size())
                .mapToObj(place -> worth(items.get(place), shares.get(place)))
                .toList();
    }

    private StoredItem worth(StoredItem item, BigDecimal gross) {
        Charge sold = item.charge();
        if (gross.compareTo(sold.total()) == 0) {
            return item;
        }
        BigDecimal net = Prices.withoutTax(gross, sold);
        return new StoredItem(
                item.line(),
                item.quantity(),
                new Charge(
                        gross,
                        sold.taxes().stream()
                                .map(tax -> tax.withAmount(pricing().round(net.multiply(tax.rate()))))
                                .toList()));
    }

    private List<StoredItem> atFullPrice(List<StoredItem> items) {
        return items.stream()
                .map(item -> item.isShipping()
                        ? item
                        : new StoredItem(item.line(), item.quantity(), item.atListPrice(pricing())))
                .toList();
    }

    /** A slip's header has a line's full price before it is rounded. */
    private BigDecimal unrounded(StoredItem item, Prices prices) {
        BigDecimal full = prices.unitWithTax(item).multiply(BigDecimal.valueOf(item.quantity()));
        return pricing().round(full).compareTo(item.charge().total()) == 0
                ? full
                : item.charge().total();
    }

    private void changeLine(StoredItem item, UnaryOperator<StoredRow> change) {
        database.find(
                        Schema.ORDER_DETAILS,
                        order.details.getOrDefault(item.line().id(), "0"))
                .map(change)
                .ifPresent(database::save);
    }

    /** Until then, a refund always restocks. */
    private boolean isDelivered() {
        return order.calledFor != null && order.calledFor.has("delivery");
    }

    private Pricing pricing() {
        return order.truth.pricing();
    }
}
