package dev.bookonce.tests.histories;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.additionalFee;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.prestashop.PracticePrestaShop;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The first step of a history. It always has goods, and each line has a name of its own. */
record RandomBasket(Dice dice) {
    private static final List<String> SKUS = List.of("MUG", "CAP", "TEE", "PEN");
    private static final Map<String, String> RATES = Map.of("EUR", "1.17647", "JPY", "0.006712", "KWD", "3.2573");

    Step place(String orderId) {
        Map<String, Consumer<Basket>> options = options();
        List<Item> items = items();
        Basket basket = filled(orderId, items, options);
        return new Step("place " + contents(items) + " " + options.keySet(), shop -> shop.place(basket));
    }

    /** A cart of which PrestaShop makes two orders, since its sofa needs another carrier. */
    Step placeSplit(String orderId, String siblingId) {
        Map<String, Consumer<Basket>> options = options();
        List<Item> items = items();
        List<Item> freight = List.of(item("SOFA", 2, dice.amount(20_000, 90_000)), shipping(dice.amount(1000, 3000)));
        Basket first = filled(orderId, items, options);
        Basket second = filled(siblingId, freight, options);
        return new Step(
                "place " + contents(items) + " and, as order " + siblingId + ", " + contents(freight) + " "
                        + options.keySet(),
                Step.Kind.SPLIT_CART,
                shop -> ((PracticePrestaShop) shop).placeSplit(first, second));
    }

    private Map<String, Consumer<Basket>> options() {
        Map<String, Consumer<Basket>> options = new LinkedHashMap<>();
        if (dice.percent(30)) {
            String currency = dice.oneOf(List.of("EUR", "EUR", "JPY", "KWD"));
            dice.payIn(currency);
            options.put("in " + currency, basket -> basket.currency(currency, RATES.get(currency)));
        }
        String discount = dice.amount(1, 400);
        maybe(options, 25, "less " + discount, basket -> basket.discount(discount));
        maybe(options, 60, "VAT 19%", basket -> basket.taxed("VAT", "0.19"));
        maybe(options, 20, "city tax 2.875%", basket -> basket.taxed("City tax", "0.02875"));
        maybe(options, 30, "taxes included", Basket::taxesIncluded);
        maybe(options, 10, "anonymous", Basket::anonymous);
        maybe(options, 50, "paid", Basket::paid);
        return options;
    }

    private static Basket filled(String orderId, List<Item> items, Map<String, Consumer<Basket>> options) {
        Basket basket = basket(items).id(orderId);
        options.values().forEach(option -> option.accept(basket));
        return basket;
    }

    private static List<String> contents(List<Item> items) {
        return items.stream()
                .map(each -> each.quantity() + " " + each.product().name() + " at "
                        + each.product().unitPrice())
                .toList();
    }

    private List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (String sku : SKUS.subList(0, dice.between(1, SKUS.size()))) {
            Item goods = item(sku, dice.between(1, 5), dice.amount(500, 9999));
            items.add(dice.percent(15) ? goods.taxed("Reduced VAT", "0.07") : goods);
        }
        maybe(items, 10, custom("Engraving", 1, dice.amount(500, 2000)));
        maybe(items, 50, shipping(dice.amount(0, 1500)));
        maybe(items, 10, tip(dice.amount(50, 500)));
        maybe(items, 10, giftCard(dice.amount(1000, 5000)));
        maybe(items, 5, duty(dice.amount(100, 900)));
        maybe(items, 5, additionalFee("Delivery fee", dice.amount(10, 90)));
        return items;
    }

    private void maybe(List<Item> items, int percent, Item extra) {
        if (dice.percent(percent)) {
            items.add(extra);
        }
    }

    private void maybe(Map<String, Consumer<Basket>> options, int percent, String name, Consumer<Basket> option) {
        if (dice.percent(percent)) {
            options.put(name, option);
        }
    }
}
