package dev.bookonce.tests.released;

import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;
import static dev.bookonce.tests.world.GermanShop.to;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.state.PaymentsAccount.Status;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shopify's side of the store in {@code format-2}: what happened in its three shops, up to 10 December 2026. The stored books
 * were made from exactly these steps, so none of them may change. Acme is in Berlin, and trades in euros.
 */
final class Format2Shops {
    final PracticeShopify acme;
    final PracticeShopify leaving;
    final PracticeShopify removed;
    private final World world;
    private final Map<String, PracticeOrder> orders = new LinkedHashMap<>();
    private final Map<String, String> payouts = new LinkedHashMap<>();

    Format2Shops(World world) {
        this.world = world;
        acme = world.newShopify("acme.myshopify.com");
        leaving = world.newShopify("leaving.myshopify.com");
        removed = world.newShopify("removed.myshopify.com");
        GermanShop.move(acme);
    }

    PracticeOrder order(String name) {
        return orders.get(name);
    }

    Stream<String> orderIds() {
        return orders.values().stream().map(PracticeOrder::id);
    }

    /** The id of one of acme's payouts, by a name that the store's README explains. */
    String payout(String name) {
        return payouts.get(name);
    }

    /** Each happens at noon on its day. BookOnce caught up after each but the last two. */
    List<Runnable> chapters() {
        return List.of(
                on("10-29", this::october),
                on("11-03", this::sales),
                on("11-05", this::changesAndTheirPayout),
                on("11-10", () -> payOut("reversed and paid again", "100.00")),
                on("11-12", () -> fail("reversed and paid again")),
                on("11-13", () -> payOut("second attempt", "31.00")),
                on("11-16", this::aChargeOfAnOrderThatIsGone),
                on("11-18", () -> misstate("dismissed", "32.00")),
                on("11-22", () -> schedule("failed unbooked", "33.00")),
                on("11-23", () -> fail("failed unbooked")),
                on("11-27", () -> payOutWithAChargeback("reversed", "200.00")),
                on("11-30", this::theLastDay),
                on("12-02", () -> order("corrected").note("After the month's end")),
                on("12-04", () -> payOutWithAChargeback("recent", "300.00")),
                on("12-05", () -> misstate("held", "35.00")),
                on("12-07", this::largeOrders),
                on("12-09", this::ordersHalfWay),
                on("12-10", this::aLongPayoutAndAFailure),
                this::notYetProcessed);
    }

    private void october() {
        payOut("october", "10.00");
        sell("paid out in November", "11.00");
        orders.put("owing since October", acme.place(mugs(1, "12.00")).fulfil());
        removed.place(item("MUG", 1, "13.00")).pay();
    }

    private void sales() {
        orders.put(
                "every kind of line",
                acme.place(to(
                                        "DE",
                                        item("MUG", 3, "25.00"),
                                        item("BOOK", 1, "15.00").taxed("MwSt", "0.07"),
                                        shipping("4.90"),
                                        tip("2.00"),
                                        duty("3.00"))
                                .discount("7.00")
                                .taxed("MwSt", "0.19")
                                .contact(contact -> contact.withNote("Für Zoë").withPoNumber("PO-7")))
                        .pay()
                        .fulfil());
        orders.put(
                "in dollars",
                acme.place(to("US", item("MUG", 3, "10.00")).currency("USD", "0.92"))
                        .exchangeRate("0.9")
                        .pay());
        orders.put(
                "to Austria",
                acme.place(to("AT", item("MUG", 1, "20.00")).taxed("USt", "0.20"))
                        .pay());
        orders.put(
                "taxed by a channel",
                acme.place(to("GB", item("MUG", 1, "40.00").taxedByChannel("VAT", "0.20")))
                        .pay());
        orders.put(
                "on terms",
                acme.place(to("FR", item("MUG", 10, "100.00"))
                                .checkout(checkout -> checkout.forCompany(GermanShop.FRENCH_FIRM)
                                        .net(14)))
                        .pay("300.00", "manual")
                        .fulfil());
        orders.put(
                "gift card sold",
                acme.place(to("DE", giftCard("80.00").discounted("16.00"))).pay());
        orders.put("gift card spent", acme.place(mugs(1, "80.00")).pay("80.00", "gift_card"));
        orders.put(
                "shop cash",
                acme.place(mugs(1, "50.00")).pay("12.00", "shop_cash").pay());
        orders.put("in cash", acme.place(mugs(1, "9.98")).payInCash("10.00"));
        Stream.of("store credit", "charged back", "corrected", "erased", "held", "settled")
                .forEach(name -> orders.put(name, acme.place(mugs(2, "30.00")).pay()));
    }

    private void changesAndTheirPayout() {
        order("every kind of line")
                .openReturn("MUG", 1)
                .restock()
                .refund()
                .close()
                .refundAmount("2.00");
        order("in dollars").refund("MUG", 1);
        order("on terms").pay("700.00", "manual");
        order("store credit").refund(refund -> refund.units("MUG", 1).through("shopify_store_credit"));
        order("charged back").openChargeback().loseChargeback();
        order("corrected").refund("MUG", 1);
        order("held").cancelWithoutRefund();
        order("settled").misbehave().addUnknownSale("7.00");
        acme.payments()
                .chargeback(order("charged back"), "40.00")
                .add("SHOP_CASH_CREDIT", "12.00")
                .add("LENDING_CAPITAL_REMITTANCE", "-26.00")
                .add("SHIPPING_LABEL", "-7.00")
                .add("RESERVED_FUNDS", "-10.00")
                .add("TAX_ADJUSTMENT_DEBIT", "-8.00");
        payouts.put("every kind of line", acme.payments().payOut());
    }

    private void aChargeOfAnOrderThatIsGone() {
        acme.place(mugs(1, "22.00")).pay().delete();
        acme.webhooks().drain();
        payouts.put("unmatched", acme.payments().payOut());
    }

    private void theLastDay() {
        schedule("scheduled", "34.00");
        sell("paid out in December", "36.00");
        orders.put("uninvoiced", acme.place(mugs(2, "14.00")).fulfil("MUG", 1));
    }

    /** Their titles do not compress, so that what holds them goes to the bucket. */
    private void largeOrders() {
        Stream.of(70, 560)
                .forEach(titles -> orders.put(
                        titles + " titles",
                        acme.place(to("DE", custom(longTitle(titles), 1, "1.00")))
                                .pay("1.00", "manual")));
    }

    static String longTitle(int titles) {
        return String.join("", Format1Shops.titles(titles));
    }

    private void ordersHalfWay() {
        orders.put("unpaid", acme.place(mugs(1, "16.00")));
        orders.put(
                "pending refund",
                acme.place(mugs(2, "17.00"))
                        .pay("34.00", "paypal")
                        .refund(refund ->
                                refund.units("MUG", 1).through("paypal").pending()));
        orders.put("deleted", acme.place(mugs(1, "18.00")).pay("18.00", "paypal"));
        leaving.place(item("MUG", 1, "19.00")).pay();
    }

    /** What the failed payout gives back is all that is then in no payout. */
    private void aLongPayoutAndAFailure() {
        order("deleted").delete();
        sell("before the labels", "37.00");
        // Asking for the payments takes the charge in, so that it is on the first page.
        acme.payments().payments();
        IntStream.range(0, 260).forEach(label -> acme.payments().add("SHIPPING_LABEL", "-0.01"));
        payouts.put("half read", acme.payments().payOut());
        fail("reversed");
    }

    private void notYetProcessed() {
        world.ports().clock().advanceTo("2026-12-10T12:30:00Z");
        orders.put("queued", acme.place(mugs(1, "15.00")).pay("15.00", "paypal"));
    }

    private void payOutWithAChargeback(String name, String sale) {
        acme.payments().chargeback(sell("of payout " + name, sale), "40.00");
        payouts.put(name, acme.payments().payOut());
    }

    private void payOut(String name, String sale) {
        sell("of payout " + name, sale);
        payouts.put(name, acme.payments().payOut());
    }

    private void schedule(String name, String sale) {
        sell("of payout " + name, sale);
        payouts.put(name, acme.payments().schedulePayout());
    }

    private void misstate(String name, String sale) {
        payOut(name, sale);
        acme.payments().misstate(payout(name), "1.00");
    }

    private void fail(String name) {
        acme.payments().mark(payout(name), Status.FAILED);
    }

    private PracticeOrder sell(String name, String price) {
        orders.put(name, acme.place(mugs(1, price)).pay());
        return order(name);
    }

    private static Basket mugs(int quantity, String price) {
        return to("DE", item("MUG", quantity, price)).taxed("MwSt", "0.19").taxesIncluded();
    }

    private Runnable on(String day, Runnable events) {
        return () -> {
            world.ports().clock().advanceTo("2026-" + day + "T12:00:00Z");
            events.run();
        };
    }
}
