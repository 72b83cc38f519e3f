package dev.bookonce.practice;

import static java.math.BigDecimal.ZERO;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.bookonce.practice.state.Charge;
import dev.bookonce.practice.state.Ids;
import dev.bookonce.practice.state.Pricing;
import dev.bookonce.practice.state.Product;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Something to put in a basket. Prices are per unit, in the customer's currency. */
public record Item(Product product, int quantity, BigDecimal discount, List<Pricing.TaxRate> taxRates) {
    public Item {
        if (quantity < 1) {
            throw new IllegalArgumentException("The quantity of " + product.name() + " must be at least 1.");
        }
    }

    /** Stocked goods. The same SKU is always the same variant. */
    public static Item item(String sku, int quantity, String price) {
        return of(
                new Product(Product.Kind.PRODUCT, sku, sku, Ids.derivedFrom(sku), new BigDecimal(price), Set.of()),
                quantity);
    }

    /** Goods with no product, variant or SKU. */
    public static Item custom(String title, int quantity, String price) {
        return of(Product.titled(Product.Kind.PRODUCT, title, new BigDecimal(price)), quantity);
    }

    /** A gift card for sale, which has a SKU and a variant but is not stock. */
    public static Item giftCard(String price) {
        return of(
                new Product(
                        Product.Kind.GIFT_CARD,
                        "Gift card",
                        "GIFT-CARD",
                        Ids.derivedFrom("GIFT-CARD"),
                        new BigDecimal(price),
                        Set.of()),
                1);
    }

    public static Item shipping(String price) {
        return one(Product.Kind.SHIPPING, "Shipping", price);
    }

    public static Item tip(String amount) {
        return one(Product.Kind.TIP, "Tip", amount);
    }

    public static Item duty(String amount) {
        return one(Product.Kind.DUTY, "Duty", amount);
    }

    public static Item additionalFee(String name, String amount) {
        return one(Product.Kind.ADDITIONAL_FEE, name, amount);
    }

    public Item titled(String title) {
        return new Item(
                new Product(
                        product.kind(),
                        title,
                        product.sku(),
                        product.variantId(),
                        product.unitPrice(),
                        product.traits()),
                quantity,
                discount,
                taxRates);
    }

    /** A variant that nobody gave a SKU. Actions then call it by its title. */
    public Item withoutSku() {
        return new Item(
                new Product(
                        product.kind(),
                        product.title(),
                        null,
                        product.variantId(),
                        product.unitPrice(),
                        product.traits()),
                quantity,
                discount,
                taxRates);
    }

    public Item with(Product.Trait trait) {
        return new Item(
                new Product(
                        product.kind(),
                        product.title(),
                        product.sku(),
                        product.variantId(),
                        product.unitPrice(),
                        Stream.concat(product.traits().stream(), Stream.of(trait))
                                .collect(toUnmodifiableSet())),
                quantity,
                discount,
                taxRates);
    }

    /** Adds a tax line that the sales channel remits. */
    public Item taxedByChannel(String title, String rate) {
        return taxed(new Pricing.TaxRate(title, new BigDecimal(rate), null, true));
    }

    /** Takes an amount off the whole line. */
    public Item discounted(String amount) {
        return discounted(new BigDecimal(amount));
    }

    Item discounted(BigDecimal amount) {
        return new Item(product, quantity, discount.add(amount), taxRates);
    }

    /** Adds a tax line, such as {@code taxed("VAT", "0.19")}. The basket's taxes then do not apply. */
    public Item taxed(String title, String rate) {
        return taxed(new Pricing.TaxRate(title, new BigDecimal(rate), null, false));
    }

    /** Adds a tax line of just this amount, whatever the rate would give. */
    public Item taxed(String title, String rate, String amount) {
        return taxed(new Pricing.TaxRate(title, new BigDecimal(rate), new BigDecimal(amount), false));
    }

    private Item taxed(Pricing.TaxRate tax) {
        return new Item(
                product,
                quantity,
                discount,
                Stream.concat(taxRates.stream(), Stream.of(tax)).toList());
    }

    static Item one(Product.Kind kind, String title, String price) {
        return of(Product.titled(kind, title, new BigDecimal(price)), 1);
    }

    BigDecimal price() {
        return product.unitPrice().multiply(BigDecimal.valueOf(quantity)).subtract(discount);
    }

    Charge chargeUnder(Pricing pricing) {
        if (price().signum() < 0) {
            throw new IllegalArgumentException("The discount on " + product.name() + " is more than its price.");
        }

        return pricing.charge(
                price(),
                pricing.taxesOn(price(), taxRates.isEmpty() && product.isTaxable() ? pricing.taxRates() : taxRates));
    }

    private static Item of(Product product, int quantity) {
        return new Item(product, quantity, ZERO, List.of());
    }
}
