package dev.bookonce.storefront.shopify.admin;

import dev.bookonce.contract.feed.LineKind;
import dev.bookonce.contract.feed.RemittedBy;
import dev.bookonce.contract.json.Json;
import dev.bookonce.ledger.money.Money;
import dev.bookonce.ledger.snapshot.Agreement;
import dev.bookonce.ledger.snapshot.Sale;
import dev.bookonce.storefront.Node;
import dev.bookonce.storefront.ShopTrouble;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads an order's sales ledger. */
record SalesReader(Pages pages, Node order, MoneyReader money, SizeLimit limit) {

    List<Agreement> agreements() {
        List<Node> edges = pages.all(
                counted(order.get("agreements")),
                "edges",
                after -> counted(pages.call(Query.MORE_AGREEMENTS, Map.of("id", Gid.whole(order), "after", after))
                        .get("order")
                        .get("agreements")));
        var agreements = new ArrayList<Agreement>();
        var saleIds = new HashSet<String>();
        for (int i = 0; i < edges.size(); i++) {
            Node agreement = edges.get(i).get("node");
            Optional<String> predecessor =
                    i == 0 ? Optional.empty() : Optional.of(edges.get(i - 1).text("cursor"));
            List<Sale> sales = pages
                    .all(
                            agreement.get("sales"),
                            "nodes",
                            after -> limit.counted(moreSales(agreement, predecessor, after)))
                    .stream()
                    .map(this::sale)
                    .toList();
            if (!sales.stream().map(Sale::id).allMatch(saleIds::add)) {
                throw ShopTrouble.unavailable("Shopify listed one sale twice.");
            }
            agreements.add(new Agreement(
                    Gid.typed(agreement),
                    agreement.time("happenedAt"),
                    Gid.numberOf(agreement, "refund"),
                    Gid.numberOf(agreement, "return"),
                    sales));
        }
        return agreements;
    }

    /** Each agreement comes with the first page of its sales. */
    private Node counted(Node agreements) {
        agreements.list("edges").forEach(edge -> limit.counted(edge.get("node").get("sales")));
        return agreements;
    }

    private Node moreSales(Node agreement, Optional<String> predecessor, String after) {
        var variables = new HashMap<>(Map.of("id", Gid.whole(order), "after", after));
        predecessor.ifPresent(cursor -> variables.put("predecessor", cursor));
        return pages.call(Query.MORE_SALES, variables).get("order").get("agreements").list("nodes").stream()
                .filter(found -> Gid.whole(found).equals(Gid.whole(agreement)))
                .findFirst()
                .orElseThrow(() -> ShopTrouble.unavailable("The order changed while it was being read."))
                .get("sales");
    }

    private Sale sale(Node sale) {
        return new Sale(
                Gid.typed(sale),
                known(Sale.Action.values(), sale.text("actionType"))
                        .filter(action -> action != Sale.Action.VOID)
                        .orElse(Sale.Action.UNKNOWN),
                item(sale),
                sale.numberOrZero("quantity"),
                money.customers(sale, "totalAmount"),
                money.shops(sale, "totalAmount"),
                money.customers(sale, "totalTaxAmount"),
                sale.list("taxes").stream().map(this::tax).toList(),
                discount(sale));
    }

    /** Shopify does not say which sign the discount of a reversal has, so it gets the sign of its sale. */
    private Money discount(Node sale) {
        Money discount = money.customers(sale, "totalDiscountAmountBeforeTaxes").abs();
        boolean back = sale.numberOrZero("quantity") < 0
                || money.customers(sale, "totalAmount").signum() < 0
                || sale.text("actionType").equals("RETURN");
        return back ? discount.negate() : discount;
    }

    private static Sale.Item item(Node sale) {
        LineKind kind = known(LineKind.values(), sale.text("lineType")).orElse(LineKind.UNKNOWN);
        return sale.find("lineItem")
                .map(line -> new Sale.Item(kind, Gid.number(line), line.text("name"), line.textOrNull("sku")))
                .or(() -> sale.find("shippingLine")
                        .map(line -> new Sale.Item(
                                kind,
                                line.find("id").map(id -> Gid.number(line)).orElse(null),
                                line.text("title"),
                                null)))
                .or(() -> sale.find("additionalFee")
                        .map(fee -> new Sale.Item(kind, Gid.number(fee), fee.text("name"), null)))
                .orElseGet(() -> new Sale.Item(
                        kind,
                        null,
                        Character.toUpperCase(Json.name(kind).charAt(0))
                                + Json.name(kind).substring(1).replace('_', ' '),
                        null));
    }

    private Sale.Tax tax(Node tax) {
        Node line = tax.get("taxLine");
        BigDecimal rate = line.find("rate")
                .map(found -> line.decimal("rate").stripTrailingZeros())
                .orElse(null);
        boolean channel = line.find("channelLiable").isPresent() && line.flag("channelLiable");
        return new Sale.Tax(
                line.text("title"),
                rate,
                channel ? RemittedBy.CHANNEL : RemittedBy.SHOP,
                money.customers(tax, "amount"));
    }

    /** A value that Shopify adds later counts as its UNKNOWN, which holds the order. */
    private static <E extends Enum<E>> Optional<E> known(E[] values, String name) {
        return Arrays.stream(values)
                .filter(value -> Json.name(value).equalsIgnoreCase(name))
                .findFirst();
    }
}
