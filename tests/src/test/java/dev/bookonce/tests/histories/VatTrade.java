package dev.bookonce.tests.histories;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.tests.world.GermanShop;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** A German shop's order at several rates, at home or abroad, and its refunds of lines, of amounts and of both, from a seed. */
public final class VatTrade {
    static final List<Place> PLACES = List.of(
            new Place("DE", "0.19", "0.07", null),
            new Place("FR", "0.19", "0.07", null),
            new Place("FR", "0.2", "0.055", null),
            new Place("GB", "0.2", "0.05", null),
            new Place("CH", null, null, null),
            new Place("NL", null, null, GermanShop.DUTCH_FIRM));

    /** The rates are null where nothing is taxed. */
    record Place(String country, String standard, String reduced, Customer firm) {
        Item taxed(Item item, String rate) {
            return rate == null ? item : item.taxed("VAT", rate);
        }

        /** Three fifths of it follow the goods of the standard rate. */
        Item postage() {
            Item postage = Item.shipping("10.00");
            return standard == null
                    ? postage
                    : postage.taxed("VAT", standard, taxOn(6, standard)).taxed("VAT", reduced, taxOn(4, reduced));
        }

        private static String taxOn(int net, String rate) {
            return new BigDecimal(rate).multiply(BigDecimal.valueOf(net)).toPlainString();
        }
    }

    private VatTrade() {}

    /** @param afterEach runs after each step */
    public static PracticeOrder play(long seed, PracticeShop shop, Runnable afterEach) {
        var dice = new Dice(seed);
        PracticeOrder order = shop.place(basket(dice)).pay();
        afterEach.run();
        var left = new ArrayList<>(List.of("MUG", "MUG", "MUG", "BOOK", "BOOK"));
        for (int steps = dice.between(1, 4); steps > 0; steps--) {
            BigDecimal amount = order.account()
                    .refundable()
                    .multiply(BigDecimal.valueOf(dice.between(1, 30), 2))
                    .setScale(2, RoundingMode.UP);
            String sku = left.remove(dice.between(0, left.size() - 1));
            if (dice.percent(15)) {
                Place next = dice.oneOf(PLACES.subList(0, 4));
                order.edit(edit -> edit.redirect(Address.in(next.country()), "VAT " + next.country(), next.standard()));
                afterEach.run();
                if (order.account().balance().signum() < 0) {
                    order.payOut();
                } else {
                    order.pay();
                }
                afterEach.run();
            }
            switch (dice.between(1, 3)) {
                case 1 -> order.refundAmount(amount.toPlainString());
                case 2 -> order.refund(refund -> refund.units(sku, 1).paying(amount.toPlainString()));
                default -> order.refund(sku, 1);
            }
            afterEach.run();
        }
        return order;
    }

    private static Basket basket(Dice dice) {
        Place place = dice.oneOf(PLACES);
        Item other = dice.oneOf(List.of(
                Item.giftCard("25.00"),
                Item.tip("1.50"),
                Item.item("STAMP", 1, "3.33").taxed("VAT", "0"),
                place.taxed(GermanShop.service("9.99"), place.standard())));
        Basket basket = GermanShop.to(
                        place.country(),
                        place.taxed(Item.item("MUG", 3, price(dice)), place.standard())
                                .discounted("1.00"),
                        place.taxed(Item.item("BOOK", 2, price(dice)), place.reduced()),
                        place.postage(),
                        other)
                .checkout(sale -> place.firm() == null ? sale : sale.forCompany(place.firm()));
        return dice.percent(50)
                ? basket.currency(
                        "CHF",
                        BigDecimal.valueOf(dice.between(90_000, 130_000), 5).toPlainString())
                : basket;
    }

    private static String price(Dice dice) {
        return BigDecimal.valueOf(dice.between(100, 9999), 2).toPlainString();
    }
}
