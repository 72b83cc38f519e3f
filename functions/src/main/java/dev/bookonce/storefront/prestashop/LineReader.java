package dev.bookonce.storefront.prestashop;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.support.Amounts;
import dev.bookonce.support.Lists;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an order's lines. Its shipping and its wrapping are fields of the order, and its vouchers are one sum that is spread over them. */
record LineReader(Row order, PageOfOrders page, TaxSplit taxes) {
    static final String SHIPPING = "shipping";

    /** At their full prices, as the shop has them. */
    List<StatedLine> beforeVouchers() {
        List<StatedLine> goods = page.linesOf(order).stream().map(this::product).toList();
        return Lists.joined(
                goods,
                Stream.of(
                                charge(
                                        SHIPPING,
                                        LineKind.SHIPPING,
                                        "Shipping",
                                        order.amount("carrier_tax_rate"),
                                        goods),
                                charge("wrapping", LineKind.FEE, "Gift wrapping", null, goods))
                        .filter(line -> line.net().signum() != 0)
                        .toList());
    }

    /** A voucher for free shipping takes the shipping off, and all others are on the goods as far as those go. */
    List<StatedLine> lessVouchers(List<StatedLine> lines) {
        BigDecimal net = order.amount("total_discounts_tax_excl");
        BigDecimal tax = order.amount("total_discounts_tax_incl").subtract(net);
        var discounts = new HashMap<String, BigDecimal>();
        for (StatedLine line : lines) {
            if (line.kind() == LineKind.SHIPPING
                    && page.shipsFree(order)
                    && net.add(taxes.cent()).compareTo(line.net()) >= 0) {
                discounts.put(line.id(), line.net());
                net = net.subtract(line.net());
                tax = tax.subtract(line.tax());
            }
        }
        List<StatedLine> goods =
                lines.stream().filter(line -> line.kind() == LineKind.PRODUCT).toList();
        boolean goodsBearIt =
                net.compareTo(Amounts.sum(goods.stream().map(StatedLine::net)).add(taxes.cent())) <= 0;
        List<StatedLine> bearers = goodsBearIt
                ? goods
                : lines.stream()
                        .filter(line -> !discounts.containsKey(line.id()))
                        .toList();
        List<BigDecimal> shares = taxes.shares(net, tax, bearers);
        IntStream.range(0, bearers.size())
                .forEach(place -> discounts.put(bearers.get(place).id(), shares.get(place)));
        return lines.stream()
                .map(line -> less(line, discounts.getOrDefault(line.id(), BigDecimal.ZERO)))
                .toList();
    }

    private static StatedLine less(StatedLine line, BigDecimal discount) {
        if (discount.signum() == 0) {
            return line;
        }
        BigDecimal net = line.net().subtract(discount);
        return line.withNet(net)
                .withDiscount(discount)
                .withTaxes(TaxSplit.scaled(
                        line.taxes(), line.tax().multiply(net).divide(line.net(), MathContext.DECIMAL64)));
    }

    private StatedLine product(Row line) {
        BigDecimal net = line.amount("total_price_tax_excl");
        List<String> article = line.findId("product_id")
                .map(product -> Stream.concat(
                                Stream.of(product),
                                line
                                        .findId("product_attribute_id")
                                        .map(combination -> product + "-" + combination)
                                        .stream())
                        .toList())
                .orElse(List.of());
        return new StatedLine(
                line.id(),
                LineKind.PRODUCT,
                requireNonNullElse(line.text("product_name"), "Unnamed"),
                line.text("product_reference"),
                article,
                !page.isVirtual(line, order),
                line.count("product_quantity"),
                net,
                BigDecimal.ZERO,
                taxes.ofLine(line, net, line.amount("total_price_tax_incl").subtract(net)),
                line.count("product_quantity_reinjected"));
    }

    private StatedLine charge(
            String id, LineKind kind, String title, @Nullable BigDecimal rate, List<StatedLine> goods) {
        BigDecimal net = order.amount("total_" + id + "_tax_excl");
        return new StatedLine(
                id,
                kind,
                title,
                null,
                List.of(),
                false,
                0,
                net,
                BigDecimal.ZERO,
                taxes.ofCharge(net, order.amount("total_" + id + "_tax_incl").subtract(net), rate, goods),
                0);
    }
}
