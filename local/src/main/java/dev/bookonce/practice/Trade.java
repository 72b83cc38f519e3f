package dev.bookonce.practice;

import dev.bookonce.practice.state.Address;
import dev.bookonce.practice.state.Customer;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A German tea shop's everyday trade, a step at a time. The same steps at the same times give the same orders, so the times alone are enough to rebuild the shop.
 */
public final class Trade {
    private record Goods(String sku, String title, String price, String vat) {}

    private record FollowUp(int step, Runnable action) {}

    private static final List<Goods> GOODS = List.of(
            new Goods("TEA-01", "Darjeeling, 250 g", "14.90", "0.07"),
            new Goods("TEA-02", "Sencha, 100 g", "11.50", "0.07"),
            new Goods("POT-07", "Cast-iron teapot", "68.00", "0.19"),
            new Goods("MUG-03", "Stoneware mug", "18.00", "0.19"),
            new Goods("TIN-02", "Tea caddy", "9.80", "0.19"));
    private static final List<String> NAMES =
            List.of("Sample Customer", "Example Buyer", "Practice Patron", "Trial Taster");

    /** A past day has six steps, so there is a payout every third day. */
    private static final int STEPS_TO_A_PAYOUT = 18;

    private static final int PAYOUTS_IN_A_MONTH = 10;

    private final PracticeShop shop;
    private final Random random = new Random(1);
    private final List<FollowUp> followUps = new ArrayList<>();
    private int step;
    private @Nullable PracticeOrder lastPaidByCard;

    public Trade(PracticeShop shop) {
        this.shop = shop.currency("EUR")
                .timeZone(ZoneId.of("Europe/Berlin"))
                .address(new Address(
                        "Practice Tea", null, "Example Lane 7", null, "Sampletown", null, "10115", "DE", null));
    }

    /** Does what has fallen due for earlier orders, and perhaps takes a new one. */
    public void step() {
        step++;
        List<FollowUp> due =
                followUps.stream().filter(next -> next.step() == step).toList();
        followUps.removeAll(due);
        due.forEach(next -> next.action().run());
        if (step % STEPS_TO_A_PAYOUT == 0) {
            payOut();
        }
        if (random.nextInt(4) > 0) {
            sell();
        }
    }

    /** What a person has to see to: an order that is held, and one that waits for its refund. */
    public void makeTrouble() {
        PracticeOrder order =
                shop.place(basket("DE", item(GOODS.get(2), 1)).paid()).fulfil();
        order.refund(refund -> refund.units("POT-07", 1).pending()).failRefund();
        shop.place(basket("DE", item(GOODS.get(3), 2)).paid())
                .refund(refund -> refund.units("MUG-03", 1).pending());
        shop.place(basket("DE", item(GOODS.get(2), 4))).pay("100.00", "bank_deposit");
    }

    /** Once a month there is a chargeback, and once a payout fails and is paid again with the next. */
    private void payOut() {
        int ofTheMonth = step / STEPS_TO_A_PAYOUT % PAYOUTS_IN_A_MONTH;
        if (ofTheMonth == 4 && lastPaidByCard != null) {
            shop.payments().chargeback(lastPaidByCard, "20.00");
        }
        String id = shop.payments().payOut();
        if (ofTheMonth == 7) {
            later(6, () -> shop.payments().failAsOneSum(id));
        }
    }

    private void sell() {
        Goods goods = GOODS.get(random.nextInt(GOODS.size()));
        Item main = item(goods, 1 + random.nextInt(3));
        Basket usual = basket("DE", main, item(GOODS.get((GOODS.indexOf(goods) + 1) % GOODS.size()), 1));
        switch (random.nextInt(24)) {
            case 0, 1 -> {
                PracticeOrder order = shipped(usual);
                later(
                        20,
                        () -> order.openReturn(goods.sku(), 1)
                                .restock()
                                .refund()
                                .close());
            }
            case 2 -> {
                PracticeOrder order = shipped(usual);
                later(9, () -> order.refundAmount("5.00"));
            }
            case 3 -> later(1, shop.place(usual.paid())::cancel);
            case 4 ->
                shop.place(Basket.basket(main)
                                .taxesIncluded()
                                .anonymous()
                                .checkout(till -> till.atTheTillOf(Address.in("DE"))))
                        .pay(goods.price(), "cash")
                        .pay()
                        .fulfil();
            case 5 -> onTerms(goods);
            case 6, 7 ->
                shipped(basket("CH", Item.item(goods.sku(), 2, goods.price()).titled(goods.title()))
                        .currency("CHF", "1.0" + (5 + random.nextInt(4))));
            case 8 ->
                shop.place(Basket.basket(Item.giftCard("25.00")).anonymous().paid());
            case 9 -> later(3, shop.place(usual).pay("10.00", "gift_card").pay()::fulfil);
            case 10, 11 -> {
                PracticeOrder order = shop.place(usual);
                order.pay(order.account().balance().toPlainString(), "paypal");
                later(4, order::fulfil);
            }
            case 12 -> shipped(usual.discount("5.00"));
            default -> shipped(usual);
        }
    }

    private void onTerms(Goods goods) {
        Address firm = Address.in("FR").withCompany("Salon de thé Exemple");
        PracticeOrder order = shop.place(Basket.basket(
                        Item.item(goods.sku(), 10, goods.price()).titled(goods.title()))
                .contact(contact -> contact.withBilling(firm).withShipping(firm).withPoNumber("PO-" + (7000 + step)))
                .checkout(checkout -> checkout.net(30)
                        .forCompany(Customer.named("Salon de thé Exemple")
                                .withTaxId("FR00123456789")
                                .reverseCharged())));
        later(2, order::fulfil);
        later(150, () -> order.pay(order.account().balance().toPlainString(), "bank_deposit"));
    }

    private PracticeOrder shipped(Basket basket) {
        PracticeOrder order = shop.place(basket.paid());
        lastPaidByCard = order;
        later(2 + random.nextInt(6), order::fulfil);
        return order;
    }

    private void later(int steps, Runnable action) {
        followUps.add(new FollowUp(step + steps, action));
    }

    private Basket basket(String country, Item... items) {
        String name = NAMES.get(random.nextInt(NAMES.size()));
        Address home = new Address(
                name,
                null,
                "Example Street " + (1 + random.nextInt(90)),
                null,
                "Sampletown",
                null,
                "10115",
                country,
                null);
        Item postage = country.equals("DE") ? Item.shipping("4.90").taxed("VAT", "0.19") : Item.shipping("12.00");
        return Basket.basket(Stream.concat(Stream.of(items), Stream.of(postage)).toList())
                .taxesIncluded()
                .contact(contact -> contact.withBilling(home).withShipping(home))
                .checkout(checkout -> checkout.by(Customer.named(name)));
    }

    private static Item item(Goods goods, int quantity) {
        return Item.item(goods.sku(), quantity, goods.price())
                .titled(goods.title())
                .taxed("VAT", goods.vat());
    }
}
