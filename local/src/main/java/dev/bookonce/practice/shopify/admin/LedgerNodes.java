package dev.bookonce.practice.shopify.admin;

import static java.util.Objects.requireNonNull;

import dev.bookonce.practice.state.Agreement;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Sale;
import dev.bookonce.practice.state.Tax;
import dev.bookonce.practice.state.Units;
import java.math.BigDecimal;
import java.util.Map;

/** An order's agreements and sales as the Admin API shows them. */
record LedgerNodes(OrderNode order, PartNodes parts) {
    Node agreement(Agreement agreement) {
        return field -> switch (field) {
            case "__typename" ->
                switch (agreement.reason()) {
                    case ORDER -> "OrderAgreement";
                    case ORDER_EDIT -> "OrderEditAgreement";
                    case REFUND -> "RefundAgreement";
                    case RETURN -> "ReturnAgreement";
                };
            case "id" -> Ids.gid("SalesAgreement", agreement.id());
            case "happenedAt" -> agreement.happenedAt();
            case "reason" -> agreement.reason().name();
            case "refund" -> order.refund(requireNonNull(agreement.subjectId())).orElseThrow();
            case "return" ->
                order.returned(requireNonNull(agreement.subjectId())).orElseThrow();
            case "sales" -> Page.over(agreement.sales(), this::sale);
            default -> throw Node.unknown(field);
        };
    }

    private Node sale(Sale sale) {
        Units units = sale.units();
        return field -> switch (field) {
            case "__typename" -> typeOf(sale.kind());
            case "id" -> Ids.gid("Sale", sale.id());
            case "actionType" -> sale.action().name();
            case "lineType" -> sale.kind().name();
            // Only the sale of a line item has a quantity.
            case "quantity" -> units != null && parts.lineOf(units).product().isLineItem() ? units.quantity() : null;
            case "totalAmount" -> parts.money(sale.charge().total(), sale.rate());
            case "totalTaxAmount" -> parts.money(sale.charge().tax(), sale.rate());
            case "totalDiscountAmountBeforeTaxes" -> parts.money(discount(sale), sale.rate());
            case "taxes" ->
                sale.charge().taxes().stream().map(tax -> tax(tax, sale.rate())).toList();
            case "lineItem" -> PartNodes.line(parts.lineOf(requireNonNull(units)));
            case "shippingLine" -> named("ShippingLine", requireNonNull(units));
            case "additionalFee" -> named("SaleAdditionalFee", requireNonNull(units));
            case "duty" -> named("Duty", requireNonNull(units));
            default -> throw Node.unknown(field);
        };
    }

    /** What the sale falls short of its list price by, without tax. Shipping that is taken back has no units to price. */
    private BigDecimal discount(Sale sale) {
        Units units = sale.units();
        if (units == null || (!parts.lineOf(units).product().isLineItem() && sale.action() != Sale.Action.ORDER)) {
            return BigDecimal.ZERO;
        }
        Pricing pricing = order.order().pricing();
        BigDecimal listed =
                parts.lineOf(units).product().unitPrice().multiply(BigDecimal.valueOf(Math.abs(units.quantity())));
        BigDecimal off = listed.subtract(pricing.price(sale.charge()).abs()).max(BigDecimal.ZERO);
        BigDecimal gross = pricing.taxMode() == Pricing.TaxMode.INCLUDED
                ? sale.charge().taxes().stream().map(Tax::rate).reduce(BigDecimal.ONE, BigDecimal::add)
                : BigDecimal.ONE;
        return pricing.share(off, BigDecimal.ONE, gross);
    }

    private Node named(String type, Units units) {
        Line line = parts.lineOf(units);
        return field ->
                field.equals("id") ? Ids.gid(type, line.id()) : line.product().title();
    }

    private Node tax(Tax tax, BigDecimal rate) {
        return Node.of(Map.of(
                "amount",
                parts.money(tax.amount(), rate),
                "taxLine",
                Node.of(Map.of("title", tax.title(), "rate", tax.rate(), "channelLiable", tax.channelLiable()))));
    }

    private static String typeOf(Product.Kind kind) {
        return switch (kind) {
            case PRODUCT -> "ProductSale";
            case GIFT_CARD -> "GiftCardSale";
            case TIP -> "TipSale";
            case SHIPPING -> "ShippingLineSale";
            case DUTY -> "DutySale";
            case ADDITIONAL_FEE -> "AdditionalFeeSale";
            case FEE -> "FeeSale";
            case ADJUSTMENT -> "AdjustmentSale";
            case UNKNOWN -> "UnknownSale";
        };
    }
}
