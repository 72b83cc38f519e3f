package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.contract.api.PushView;
import dev.bookonce.contract.feed.FeedEntry;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.contract.settings.SettingsReader;
import dev.bookonce.contract.settings.ShopSettings;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.state.Customer;
import dev.bookonce.queue.Message;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.relay.odoo.OdooReceiver;
import dev.bookonce.runtime.ApacheHttp;
import dev.bookonce.runtime.Http;
import dev.bookonce.support.Lists;
import dev.bookonce.support.Waiter;
import dev.bookonce.tests.odoo.CountedCalls;
import dev.bookonce.tests.odoo.RealOdoo;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.Lambdas;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** A backlog into a real Odoo, in the relay's batches and one entry at a time; and the calls of a live order. */
final class OdooBatches {
    private static final int BATCH = 50;
    private static final int ORDERS = 50;

    private OdooBatches() {}

    static List<Figure> measure() {
        if (System.getenv("BOOKONCE_ODOO_URL") == null) {
            System.err.println("SKIPPED: the row odoo. Run: tests/odoo tests/bench odoo");
            return List.of();
        }
        seconds(BATCH, 5);
        double alone = seconds(1, ORDERS);
        double together = seconds(BATCH, ORDERS);
        return Lists.joined(
                List.of(
                        Figure.of("One entry at a time", ORDERS * 60 / alone, "orders/min"),
                        Figure.of("In batches of " + BATCH, alone / together, "x")
                                .atLeast(3)),
                liveCalls());
    }

    /** Each step is one turn of the relay. The first order makes the customer and the products known. */
    private static List<Figure> liveCalls() {
        var rig = new Rig(new MemoryTable());
        PracticeShopify shop = newShop(rig);
        var features = new Features(rig);
        features.shops().writer().save(settings(shop));
        var calls = new CountedCalls(new ApacheHttp(Http.TIMEOUT));
        rig.http().serve("127.0.0.1", calls);
        Supplier<PracticeOrder> paid = () ->
                shop.place(Orders.ordinary().checkout(checkout -> checkout.by(Customer.named("Returning customer"))));
        ToIntFunction<PracticeOrder> turn = order -> {
            book(rig, shop, List.of(order.id()));
            int made = calls.during(() -> features.relay().deliver(new WakeUp(shop.domain(), "erp")))
                    .size();
            assertThat(features.destinations().view(shop.domain(), "erp", 0).position())
                    .isEqualTo(features.feeds().of(shop.domain()).head().seq());
            assertThat(made).isPositive();
            return made;
        };
        assertThat(turn.applyAsInt(paid.get().fulfil())).isPositive();
        PracticeOrder order = paid.get();
        return List.of(
                Figure.of("A live order, paid", turn.applyAsInt(order), "calls").atMost(12),
                Figure.of("Its later shipment", turn.applyAsInt(order.fulfil()), "calls"),
                Figure.of(
                        "A live order, paid and shipped",
                        turn.applyAsInt(paid.get().fulfil()),
                        "calls"));
    }

    /** Each order is paid and shipped, and has a customer of its own. */
    private static double seconds(int batch, int orders) {
        var rig = new Rig(new MemoryTable());
        PracticeShopify shop = newShop(rig);
        var features = new Features(rig);
        List<String> ids = IntStream.range(0, orders)
                .mapToObj(order -> shop.place(Orders.ordinary()
                                .checkout(checkout -> checkout.by(Customer.named("Customer " + order))))
                        .fulfil()
                        .id())
                .toList();
        book(rig, shop, ids);
        ShopSettings settings = settings(shop);
        var odoo = new OdooReceiver(
                settings,
                (Destination.Odoo) settings.destinations().get(0),
                new ApacheHttp(Http.TIMEOUT),
                features.orders(),
                features.feeds().of(shop.domain()),
                Clock.systemUTC(),
                Waiter.REAL);
        List<FeedEntry> entries = features.feeds().of(shop.domain()).after(0, 3 * orders);
        assertThat(entries).hasSize(3 * orders);

        long start = System.nanoTime();
        for (int from = 0; from < entries.size(); from += batch) {
            assertThat(odoo.send(entries.subList(from, Math.min(from + batch, entries.size())))
                            .state())
                    .isEqualTo(PushView.State.DELIVERED);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private static PracticeShopify newShop(Rig rig) {
        return rig.newShop("bench-" + UUID.randomUUID().toString().substring(0, 8) + ".myshopify.com");
    }

    private static void book(Rig rig, PracticeShopify shop, List<String> ids) {
        new Features(rig).rechecks().now(shop.domain(), ids, Message.Recheck.Reason.RETRY);
        SQSEvent batch = rig.orders().receive(ids.size());
        assertThat(new Lambdas(rig).process(batch)).isEmpty();
        rig.orders().finish(batch, List.of());
        rig.clock().advance(Duration.ofMinutes(1));
    }

    private static ShopSettings settings(PracticeShopify shop) {
        ObjectNode json = Json.object(Rig.settings(shop));
        ObjectNode destination = RealOdoo.generic().addTo(json);
        // The tests' key is cheap to check. A user's key costs Odoo several milliseconds at each call.
        Optional.ofNullable(System.getenv("BOOKONCE_ODOO_USUAL_KEY")).ifPresent(key -> destination.put("apiKey", key));
        return SettingsReader.read(json);
    }
}
