package dev.bookonce.practice.shopify.intake;

import static java.math.BigDecimal.ZERO;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Line;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import dev.bookonce.practice.state.Tax;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads all that a file charges for, as it was ordered. */
record FiledLines(Field file, String orderId, Pricing pricing) {
    List<Line> read() {
        List<Line> lines =
                new ArrayList<>(lineItems(file.get("line_items").required().list()));
        for (Field shipping : file.get("shipping_lines").list()) {
            BigDecimal listed = shipping.money("price", pricing);
            BigDecimal price = discount(shipping).signum() == 0 && shipping.hasMoney("discounted_price")
                    ? shipping.money("discounted_price", pricing)
                    : listed.subtract(discount(shipping));
            var product =
                    Product.titled(Product.Kind.SHIPPING, shipping.get("title").textOr("Shipping"), listed);
            lines.add(Line.of(id(shipping), product, 1, pricing.charge(price, taxes(shipping))));
        }
        lump("original_total_duties", Product.Kind.DUTY, "Duty").ifPresent(lines::add);
        lump("original_total_additional_fees", Product.Kind.ADDITIONAL_FEE, "Additional fees")
                .ifPresent(lines::add);
        return lines;
    }

    /** The file's id for a thing, or one made from its place in the file. */
    String id(Field thing) {
        return thing.get("id").isPresent() ? thing.get("id").id() : Ids.derivedFrom(orderId + "/" + thing.path());
    }

    /** A discount or a tax that the file gives only for the whole order is spread over the line items. */
    private List<Line> lineItems(List<Field> items) {
        if (items.isEmpty()) {
            throw file.get("line_items").mustBe("a list of at least one item");
        }
        List<Field> charged = Stream.concat(items.stream(), file.get("shipping_lines").list().stream())
                .toList();
        List<BigDecimal> listed = items.stream()
                .map(item -> item.money("price", pricing).multiply(BigDecimal.valueOf(quantity(item))))
                .toList();
        List<BigDecimal> discounts =
                charged.stream().allMatch(each -> discount(each).signum() == 0)
                        ? pricing.spread(file.moneyOrZero("total_discounts", pricing), listed)
                        : items.stream().map(this::discount).toList();
        List<BigDecimal> prices = IntStream.range(0, items.size())
                .mapToObj(i -> listed.get(i).subtract(discounts.get(i)))
                .toList();
        List<Tax> orderTaxes =
                charged.stream().allMatch(each -> taxes(each).isEmpty()) ? orderTaxes(prices) : List.of();
        List<List<BigDecimal>> shares = orderTaxes.stream()
                .map(tax -> pricing.spread(tax.amount(), prices))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Field item = items.get(i);
            List<Tax> taxes = new ArrayList<>(taxes(item));
            for (int t = 0; t < orderTaxes.size(); t++) {
                taxes.add(orderTaxes.get(t).withAmount(shares.get(t).get(i)));
            }
            lines.add(Line.of(id(item), product(item), quantity(item), pricing.charge(prices.get(i), taxes)));
        }
        return lines;
    }

    private Product product(Field item) {
        String title =
                item.get("name").or(item.get("title")).or(item.get("sku")).textOrNull();
        Product.Kind kind = Product.Kind.PRODUCT;
        if (item.get("gift_card").isTrue()) {
            kind = Product.Kind.GIFT_CARD;
        } else if (item.get("tip").isTrue() || item.get("tip_payment_gateway").isPresent()) {
            kind = Product.Kind.TIP;
        }
        var traits = EnumSet.noneOf(Product.Trait.class);
        if (item.get("requires_shipping").isFalse()) {
            traits.add(Product.Trait.NO_SHIPPING);
        }
        if (item.get("taxable").isFalse()) {
            traits.add(Product.Trait.NOT_TAXABLE);
        }
        return new Product(
                kind,
                title != null ? title : item.get("title").text(),
                item.get("sku").textOrNull(),
                item.get("variant_id").idOrNull(),
                item.money("price", pricing),
                traits);
    }

    private static int quantity(Field item) {
        return item.get("quantity").count();
    }

    private BigDecimal discount(Field line) {
        return line.get("discount_allocations").list().stream()
                .map(allocation -> allocation.money("amount", pricing))
                .reduce(BigDecimal::add)
                .orElseGet(() -> line.moneyOrZero("total_discount", pricing));
    }

    private List<Tax> taxes(Field taxed) {
        return taxed.get("tax_lines").list().stream()
                .map(tax -> new Tax(
                        tax.get("title").textOr("Tax"),
                        tax.get("rate").decimal(),
                        tax.money("price", pricing),
                        tax.get("channel_liable").isTrue()))
                .toList();
    }

    private List<Tax> orderTaxes(List<BigDecimal> prices) {
        BigDecimal tax = file.moneyOrZero("total_tax", pricing);
        if (!taxes(file).isEmpty() || tax.signum() == 0) {
            return taxes(file);
        }
        BigDecimal price = prices.stream().reduce(ZERO, BigDecimal::add);
        BigDecimal net = pricing.taxMode() == Pricing.TaxMode.INCLUDED ? price.subtract(tax) : price;
        return net.signum() == 0
                ? List.of()
                : List.of(new Tax("Tax", tax.divide(net, 3, RoundingMode.HALF_UP), tax, false));
    }

    private Optional<Line> lump(String name, Product.Kind kind, String title) {
        return Optional.of(file.moneyOrZero(name, pricing))
                .filter(amount -> amount.signum() != 0)
                .map(amount -> Line.of(
                        Ids.derivedFrom(orderId + "/" + name),
                        Product.titled(kind, title, amount),
                        1,
                        Charge.untaxed(amount)));
    }
}
