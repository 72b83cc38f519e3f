package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.admin.AdminApi;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.Lambdas;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.List;

/** Counts the calls that a warm processor makes. */
final class Calls {
    private final WatchedTable table = new WatchedTable(new MemoryTable());
    private final Rig rig = new Rig(table);
    private final PracticeShopify shop = rig.newShop(PracticeShopify.DOMAIN);
    private final Lambdas lambdas = new Lambdas(rig);

    private record Count(int reads, int writes, List<AdminApi.Call> shopify) {}

    private Calls() {}

    static List<Figure> toTheTable() {
        var calls = new Calls();
        List<Delivery> paid = List.of(calls.shop.delivery(calls.shop.place(Orders.ordinary()), Topic.ORDERS_PAID));
        Count first = calls.process(paid, 1, 1);
        // Past the queue's own deduplication, which would leave the processor nothing to do.
        calls.rig.clock().advance(Duration.ofMinutes(6));
        Count again = calls.process(paid, 1, 1);
        assertThat(calls.rig.invoices(PracticeShopify.DOMAIN)).isEqualTo(3);
        return List.of(
                Figure.of("An ordinary delivery (mark, work, complete: 3)", first.reads + first.writes, "trips")
                        .atMost(2),
                Figure.of("A duplicate: reads", again.reads, "").atMost(1),
                Figure.of("A duplicate: writes", again.writes, "").atMost(0),
                Figure.of("A duplicate: calls to Shopify", again.shopify.size(), "")
                        .atMost(0));
    }

    static List<Figure> toShopify() {
        List<AdminApi.Call> firstAlone = new Calls().fiveWebhooks(1, 4);
        int points =
                firstAlone.stream().mapToInt(AdminApi.Call::requestedCost).max().orElseThrow();
        return List.of(
                Figure.of(
                                "Five webhooks in one batch",
                                new Calls().fiveWebhooks(5, 5).size(),
                                "calls")
                        .atMost(2),
                Figure.of("The first alone, and four queued behind it", firstAlone.size(), "calls")
                        .atMost(2),
                Figure.of("Each alone", new Calls().fiveWebhooks(1, 1).size(), "calls"),
                Figure.of("The dearest call requests", points, "points").atMost(250));
    }

    private List<AdminApi.Call> fiveWebhooks(int firstBatch, int laterBatches) {
        Orders.placeWithFiveWebhooks(shop, rig.clock());
        List<Delivery> five = shop.webhooks().drain();
        assertThat(five).hasSize(5);
        Count count = process(five, firstBatch, laterBatches);
        assertThat(rig.invoices(PracticeShopify.DOMAIN)).isEqualTo(2);
        return count.shopify;
    }

    /** Another order goes first, so that the container has the shop's settings. */
    private Count process(List<Delivery> deliveries, int firstBatch, int laterBatches) {
        post(List.of(shop.delivery(shop.place(Orders.ordinary()), Topic.ORDERS_PAID)));
        work(1);
        post(deliveries);
        shop.api().forgetCalls();
        int reads = table.reads();
        int writes = table.writes();
        work(firstBatch);
        while (rig.orders().size() > 0) {
            work(laterBatches);
        }
        return new Count(
                table.reads() - reads, table.writes() - writes, shop.api().calls());
    }

    private void post(List<Delivery> deliveries) {
        deliveries.forEach(delivery -> lambdas.ingest(Json.MAPPER.readTree(Orders.gatewayEvent(delivery))));
        assertThat(rig.orders().size()).isEqualTo(deliveries.size());
    }

    private void work(int messages) {
        SQSEvent batch = rig.orders().receive(messages);
        assertThat(lambdas.process(batch)).isEmpty();
        rig.orders().finish(batch, List.of());
    }
}
