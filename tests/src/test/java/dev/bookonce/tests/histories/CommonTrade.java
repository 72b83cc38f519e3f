package dev.bookonce.tests.histories;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.Refunding;
import dev.bookonce.practice.state.Refund;
import dev.bookonce.tests.world.GermanShop;

/** A German shop's order, at home or abroad, to which only what every platform can express happens. The same seed gives the same trade. */
public final class CommonTrade {
    private final Dice dice;
    private final VatTrade.Place place;
    private final Runnable afterEach;

    private CommonTrade(long seed, Runnable afterEach) {
        dice = new Dice(seed);
        place = dice.oneOf(VatTrade.PLACES);
        this.afterEach = afterEach;
    }

    /** @param afterEach runs after each step */
    public static PracticeOrder play(long seed, PracticeShop shop, Runnable afterEach) {
        return new CommonTrade(seed, afterEach).playOn(shop);
    }

    private PracticeOrder playOn(PracticeShop shop) {
        PracticeOrder order = shop.place(basket());
        afterEach.run();
        maybe(30, () -> order.edit(edit -> edit.add(goods("CAP", 1, place.standard()))));
        if (maybe(10, order::cancel) || !maybe(90, order::pay)) {
            return order;
        }
        maybe(25, () -> order.edit(edit -> edit.remove("MUG", 1)).payOut());
        maybe(30, () -> order.refund("MUG", 1));
        if (maybe(60, order::fulfil)) {
            maybe(30, () -> order.refund("BOOK", 1));
            maybe(30, () -> order.refund(refund -> refund.units("MUG", 1, Refund.Restock.NO_RESTOCK)));
        }
        maybe(20, () -> order.refund(Refunding::shipping));
        maybe(25, () -> order.refundAmount(dice.amount(100, 400)));
        return order;
    }

    /** PrestaShop has one sum for all discounts, so the basket's is on the whole order. */
    private Basket basket() {
        Basket basket = GermanShop.to(
                        place.country(),
                        goods("MUG", 4, place.standard()),
                        goods("BOOK", 2, place.reduced()),
                        place.taxed(Item.shipping(dice.amount(300, 900)), place.standard()))
                .checkout(sale -> place.firm() == null ? sale : sale.forCompany(place.firm()));
        if (dice.percent(30)) {
            basket.discount(dice.amount(100, 900));
        }
        if (dice.percent(25)) {
            basket.currency("CHF", "1.25");
        }
        return dice.percent(50) ? basket.taxesIncluded() : basket;
    }

    private Item goods(String sku, int quantity, String rate) {
        return place.taxed(Item.item(sku, quantity, dice.amount(500, 9999)), rate);
    }

    private boolean maybe(int percent, Runnable step) {
        boolean happens = dice.percent(percent);
        if (happens) {
            step.run();
            afterEach.run();
        }
        return happens;
    }
}
