package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.Lambdas;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.node.ObjectNode;

/** The largest inputs in a JVM with a small heap, which also has to hold the table, the bucket and the practice shop. */
final class SmallHeap {
    private static final int BODY_BYTES = 4 * 1024 * 1024;
    private static final int LINES = 1000;

    private SmallHeap() {}

    static List<Figure> measure() throws IOException, InterruptedException {
        var jvm = new ChildJvm(SmallHeap.class, List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError"));
        double booked = jvm.run().map(Double::parseDouble).orElse(0.0);
        return List.of(
                Figure.of("Booked in 256 MB, of a 4 MB body and an order of 1,000 lines", booked, "")
                        .atLeast(2),
                LargePayout.measure());
    }

    /** Prints how many of the two orders were invoiced. */
    public static void main(String[] args) {
        var rig = new Rig(new MemoryTable());
        PracticeShopify shop = rig.newShop(PracticeShopify.DOMAIN);
        var lambdas = new Lambdas(rig);
        Delivery ordinary = shop.delivery(shop.place(Orders.ordinary()), Topic.ORDERS_PAID);
        for (Delivery delivery : List.of(
                shop.webhooks().sign(Topic.ORDERS_PAID, padded(ordinary.body())),
                shop.delivery(shop.place(Orders.ofLines(LINES)), Topic.ORDERS_PAID))) {
            lambdas.ingest(Json.MAPPER.readTree(Orders.gatewayEvent(delivery)));
        }
        assertThat(lambdas.process(rig.orders().receive(2))).isEmpty();
        System.out.println(rig.invoices(shop.domain()));
    }

    /** With a note of noise, which is hard to compress. */
    private static byte[] padded(byte[] order) {
        byte[] noise = new byte[BODY_BYTES / 4 * 3];
        new Random(1).nextBytes(noise);
        return Json.MAPPER.writeValueAsBytes(((ObjectNode) Json.MAPPER.readTree(order)).put("note", noise));
    }
}
