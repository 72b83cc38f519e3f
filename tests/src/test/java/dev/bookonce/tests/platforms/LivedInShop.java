package dev.bookonce.tests.platforms;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.practice.Item.shipping;

import dev.bookonce.practice.Basket;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A practice shop with five orders that fare differently. Every such shop uses the same order ids. */
final class LivedInShop {
    final PracticeShop shop;
    final ShopBooks books;
    final FragileLink link;

    private final World world;
    private final PracticePlatform platform;
    private final String mugPrice;
    private final List<PracticeOrder> orders = new ArrayList<>();

    /** @param mugPrice differs from shop to shop, so that an order in the wrong books shows */
    LivedInShop(World world, PracticePlatform platform, PracticeShop shop, String mugPrice) {
        this.world = world;
        this.platform = platform;
        this.shop = shop;
        this.mugPrice = mugPrice;
        books = new ShopBooks(world, shop.domain());
        link = new FragileLink(Network.to(shop));
        world.ports().http().serve(shop.domain(), link);
    }

    /** Connects the shop. Its books begin now. */
    void connect() {
        world.connect(shop, settings -> {});
    }

    void placeOrders() {
        place(basket(item("MUG", 3, mugPrice), shipping("4.90")).taxed("VAT", "0.19"))
                .pay();
        place(basket(item("MUG", 2, mugPrice), item("TEA", 4, "8.00")).taxed("VAT", "0.07"))
                .pay();
        place(basket(item("MUG", 1, mugPrice))).pay();
        place(basket(item("MUG", 4, mugPrice)));
        place(basket(item("MUG", 5, mugPrice)));
    }

    /** The last of the five orders stays unpaid. */
    void changeOrders() {
        world.pass(Duration.ofSeconds(10));
        order(0).fulfil();
        if (platform.overwritesOrders()) {
            order(1).refund("TEA", 1);
        } else {
            order(1).edit(edit -> edit.remove("TEA", 1));
        }
        order(3).edit(edit -> edit.add(item("CAP", 1, "10.00"))).pay();
        world.pass(Duration.ofSeconds(10));
        order(0).refund("MUG", 1);
        if (order(1).account().balance().signum() < 0) {
            order(1).payOut();
        }
        if (platform.shipsInParts()) {
            order(1).fulfil("MUG", 2);
        } else {
            order(1).fulfil();
        }
        order(2).cancel();
        order(3).refundAmount("5.00");
        world.pass(Duration.ofSeconds(10));
    }

    PracticeOrder place(Basket basket) {
        world.pass(Duration.ofSeconds(1));
        PracticeOrder order = shop.place(basket.id(Integer.toString(7001 + orders.size())));
        orders.add(order);
        return order;
    }

    /** By the sequence in which they were placed, from 0. */
    PracticeOrder order(int position) {
        return orders.get(position);
    }

    List<PracticeOrder> orders() {
        return List.copyOf(orders);
    }
}
