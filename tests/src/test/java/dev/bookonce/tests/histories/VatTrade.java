package dev.bookonce.tests.histories;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.world.GermanShop;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** A German shop's order at several rates, and its refunds of lines, of amounts and of both, from a seed. */
public final class VatTrade {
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
        Item postage = Item.shipping("10.00").taxed("VAT", "0.19", "1.14").taxed("VAT", "0.07", "0.28");
        Item other = dice.oneOf(List.of(
                Item.giftCard("25.00"),
                Item.tip("1.50"),
                Item.item("STAMP", 1, "3.33").taxed("VAT", "0"),
                Item.item("CAP", 1, "9.99").taxed("VAT", "0.19")));
        Basket basket = GermanShop.to(
                "DE",
                Item.item("MUG", 3, price(dice)).taxed("VAT", "0.19").discounted("1.00"),
                Item.item("BOOK", 2, price(dice)).taxed("VAT", "0.07"),
                postage,
                other);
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
