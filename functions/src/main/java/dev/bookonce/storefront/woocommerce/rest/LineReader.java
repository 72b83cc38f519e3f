package dev.bookonce.storefront.woocommerce.rest;

import static java.util.Objects.requireNonNullElse;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.ledger.snapshot.StatedLine;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.Node;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the lines of an order and of its refunds. */
final class LineReader {
    static final String RESTOCKED = "_restock_refunded_items";

    /** By the id of its rate, each tax of the order with no amount. */
    private final Map<String, StatedLine.Tax> rates;

    private final Set<String> virtual;

    /** The lines whose quantity is not a whole number, which a plugin can allow. */
    private final Map<String, String> fractional = new LinkedHashMap<>();

    private final Node order;

    LineReader(Node order, Set<String> virtual) {
        this.order = order;
        this.virtual = virtual;
        rates = ratesOf(order);
        order.list("line_items").stream()
                .filter(line -> !isWhole(line.decimal("quantity")))
                .forEach(line -> fractional.put(
                        Texts.id(line),
                        titleOf(line, "name") + " ("
                                + line.decimal("quantity").stripTrailingZeros().toPlainString() + ")"));
    }

    List<StatedLine> ofTheOrder() {
        return linesOf(order, Texts::id, rates);
    }

    /** A tax that an edit has taken off the order is still named by the refund. */
    List<StatedLine> ofRefund(Node refund) {
        Map<String, StatedLine.Tax> known = ratesOf(refund);
        known.putAll(rates);
        return linesOf(
                refund,
                line -> Ids.parse(Meta.of(line).get("_refunded_item_id")).orElse(Texts.id(line)),
                known);
    }

    /** Tax lines are written after the lines that bear them. */
    Optional<String> gap() {
        return ofTheOrder().stream()
                .filter(line -> line.taxes().stream()
                        .anyMatch(tax -> tax.amount().signum() != 0 && !rates.containsKey(tax.id())))
                .findFirst()
                .map(line -> "\"" + line.title()
                        + "\" bears a tax for which the order has no tax line, so its rate is not known.");
    }

    List<String> notes() {
        return fractional.values().stream()
                .limit(1)
                .map(title -> "\"" + title
                        + "\" is not a whole number of units, so it is invoiced as one lot and moves no stock.")
                .toList();
    }

    static List<String> article(Node line) {
        return Stream.of("product_id", "variation_id")
                .map(field -> Texts.findId(line, field))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    private List<StatedLine> linesOf(Node owner, Function<Node, String> ids, Map<String, StatedLine.Tax> known) {
        var lines = new ArrayList<StatedLine>();
        owner.list("line_items")
                .forEach(line ->
                        lines.add(product(line, charge(line, ids.apply(line), LineKind.PRODUCT, "name", known))));
        listOrNone(owner, "shipping_lines")
                .forEach(line -> lines.add(charge(line, ids.apply(line), LineKind.SHIPPING, "method_title", known)));
        listOrNone(owner, "fee_lines")
                .forEach(line -> lines.add(charge(line, ids.apply(line), LineKind.FEE, "name", known)));
        return lines;
    }

    private StatedLine product(Node line, StatedLine charge) {
        BigDecimal quantity = line.decimal("quantity");
        StatedLine product = charge.withNeedsShipping(!virtual.contains(charge.id()))
                .withDiscount(line.decimal("subtotal").subtract(charge.net()));
        String lot = fractional.get(charge.id());
        if (lot != null) {
            return product.withId(charge.id() + ".lot").withTitle(lot).withQuantity(Math.max(0, quantity.signum()));
        }
        return product.withSku(line.textOrNull("sku"))
                .withArticle(article(line))
                .withQuantity(isWhole(quantity) ? quantity.intValue() : 0)
                .withRestocked(Meta.of(line).count(RESTOCKED));
    }

    /** The line's own {@code total_tax} follows the shop's present way of rounding, so only its taxes are read. One that does not apply to it is empty. */
    private static StatedLine charge(
            Node line, String id, LineKind kind, String titleField, Map<String, StatedLine.Tax> known) {
        List<StatedLine.Tax> taxes = line.list("taxes").stream()
                .filter(tax -> Texts.of(tax, "total") != null)
                .map(tax -> {
                    String rate = tax.get("id").json().asString("");
                    return known.getOrDefault(rate, new StatedLine.Tax(rate, "Tax", null, BigDecimal.ZERO))
                            .of(tax.decimal("total"));
                })
                .toList();
        return new StatedLine(
                id,
                kind,
                titleOf(line, titleField),
                null,
                List.of(),
                false,
                0,
                line.decimal("total"),
                BigDecimal.ZERO,
                taxes,
                0);
    }

    private static Map<String, StatedLine.Tax> ratesOf(Node owner) {
        var rates = new HashMap<String, StatedLine.Tax>();
        for (Node line : listOrNone(owner, "tax_lines")) {
            String id = line.get("rate_id").json().asString("");
            BigDecimal rate = Texts.of(line, "rate_percent") == null
                    ? null
                    : new BigDecimal(line.decimal("rate_percent")
                            .movePointLeft(2)
                            .stripTrailingZeros()
                            .toPlainString());
            rates.put(
                    id,
                    new StatedLine.Tax(id, requireNonNullElse(Texts.of(line, "label"), "Tax"), rate, BigDecimal.ZERO));
        }
        return rates;
    }

    private static String titleOf(Node line, String field) {
        return requireNonNullElse(Texts.of(line, field), "Unnamed");
    }

    private static boolean isWhole(BigDecimal quantity) {
        return quantity.compareTo(BigDecimal.valueOf(quantity.intValue())) == 0;
    }

    private static List<Node> listOrNone(Node owner, String field) {
        return owner.find(field).isPresent() ? owner.list(field) : List.of();
    }
}
