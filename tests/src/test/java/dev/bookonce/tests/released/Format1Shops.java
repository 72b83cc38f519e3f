package dev.bookonce.tests.released;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.additionalFee;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.duty;
import static dev.bookonce.practice.Item.giftCard;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;
import static dev.bookonce.practice.Item.tip;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Shopify's side of the store in {@code format-1}: what happened in its two shops. The stored books were made from
 * exactly these steps, so none of them may change.
 */
final class Format1Shops {
    final PracticeShopify acme;
    final PracticeShopify leaving;
    private final World world;
    private final Map<String, PracticeOrder> orders = new LinkedHashMap<>();

    Format1Shops(World world) {
        this.world = world;
        acme = world.newShopify("acme.myshopify.com");
        leaving = world.newShopify("leaving.myshopify.com");
    }

    PracticeOrder order(String name) {
        return orders.get(name);
    }

    Stream<String> orderIds() {
        return orders.values().stream().map(PracticeOrder::id);
    }

    /** BookOnce was connected after the first, and caught up after each of the others but the last. */
    List<Runnable> chapters() {
        return List.of(this::beforeTheCutOver, this::sales, this::changes, this::daysLater, this::notYetProcessed);
    }

    /** Titles that do not compress, so that what holds them goes to the bucket. */
    static List<String> titles(int count) {
        var random = new Random(count);
        return Stream.generate(() -> new String(random.ints(255, 0x4E00, 0x9FA0).toArray(), 0, 255))
                .limit(count)
                .toList();
    }

    private void beforeTheCutOver() {
        at("2026-01-15T12:00:00Z");
        orders.put("paid before", acme.place(item("MUG", 1, "11.00")).pay());
        orders.put("unpaid before", acme.place(item("MUG", 1, "12.00")));
    }

    private void sales() {
        at("2026-01-16T15:00:00Z");
        orders.put(
                "every kind of line",
                acme.place(basket(
                                        item("MUG", 3, "25.00"),
                                        item("CAP", 1, "15.00").withoutSku(),
                                        custom("Engraving", 1, "5.00"),
                                        giftCard("20.00"),
                                        shipping("4.90"),
                                        tip("2.00"),
                                        duty("3.00"),
                                        additionalFee("Recycling", "0.50"))
                                .discount("7.00")
                                .taxed("VAT", "0.19")
                                .contact(contact -> contact.withNote("Für Zoë")
                                        .withPoNumber("PO-7")
                                        .withTaxId("DE123456789")))
                        .pay()
                        .fulfil());
        orders.put(
                "in euros",
                acme.place(basket(item("MUG", 3, "10.00")).currency("EUR", "1.0833"))
                        .exchangeRate("1.1")
                        .pay());
        orders.put("unpaid", acme.place(item("CAP", 2, "13.00")));
        Stream.of(
                        "pending refund",
                        "open return",
                        "two holds",
                        "dismissed",
                        "booked anyway",
                        "unbalanced",
                        "altered",
                        "cancelled",
                        "deleted",
                        "corrected",
                        "erased")
                .forEach(name ->
                        orders.put(name, acme.place(item("MUG", 2, "50.00")).pay()));
        orders.put("test", acme.place(basket(item("MUG", 1, "1.00")).test()).pay());
        Stream.of(70, 560).forEach(lines -> orders.put(lines + " lines", large(lines)));
    }

    private PracticeOrder large(int lines) {
        return acme.place(basket(titles(lines).stream()
                        .map(title -> custom(title, 1, "1.00"))
                        .toList())
                .paid());
    }

    private void changes() {
        at("2026-01-17T15:00:00Z");
        order("every kind of line")
                .openReturn("MUG", 1)
                .restock()
                .refund(terms -> terms.fee("1.00"))
                .close()
                .refundAmount("2.00");
        order("in euros").refund("MUG", 1).note("Leave it at the door");
        order("pending refund").refund(refund -> refund.units("MUG", 1).pending());
        order("open return").fulfil().openReturn("MUG", 1);
        order("two holds")
                .refund(refund -> refund.units("MUG", 1).pending())
                .failRefund()
                .misbehave()
                .addUnknownSale("900.00");
        order("dismissed").misbehave().addUnknownSale("7.00");
        order("booked anyway").misbehave().addUnknownSale("8.00");
        order("unbalanced").misbehave().misstateTotalBy("3.00");
        order("altered").misbehave().changeFirstSale("90.00");
        order("cancelled").cancelWithoutRefund();
        order("deleted").delete();
        order("corrected").refund("MUG", 1);
    }

    private void daysLater() {
        at("2026-01-22T15:00:00Z");
        orders.put("of the other shop", leaving.place(item("MUG", 1, "14.00")).pay());
    }

    private void notYetProcessed() {
        at("2026-01-22T15:20:00Z");
        orders.put("queued", acme.place(item("MUG", 1, "15.00")).pay());
    }

    private void at(String time) {
        world.ports().clock().advanceTo(time);
    }
}
