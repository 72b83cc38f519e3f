package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.ShopBooks;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatchUpTest extends OnShopify {
    private List<PracticeOrder> place(int orders) {
        return Stream.generate(() -> shop.place(item("MUG", 1, "10.00")).pay())
                .limit(orders)
                .toList();
    }

    private void throttle() {
        shop.api().limitRate(2000, 100);
        shop.api().emptyBucket();
    }

    @Test
    void noWorkerSleepsOnAThrottledShopAndTheOtherShopsGoOn() {
        PracticeShopify quiet = world.newShopify("quiet.myshopify.com");
        ShopBooks quietBooks = world.connect(quiet, settings -> {});
        List<PracticeOrder> orders = place(30);
        throttle();
        Instant before = world.ports().now();

        world.post(shop.webhooks().drain());
        world.deliver(quiet.delivery(quiet.place(item("CAP", 1, "7.00")).pay(), Topic.ORDERS_PAID));

        assertThat(world.ports().now()).isEqualTo(before);
        assertThat(quietBooks.documents()).containsExactly("INV-000001 7.00");
        assertThat(orders).map(books::status).containsOnly("waiting");
        assertThat(shop.api().calls())
                .filteredOn(call -> call.outcome().equals("THROTTLED"))
                .hasSize(1);
    }

    @Test
    void theCatchUpNeedsNoSweepAndReadsEachOrderOnceByThePage() {
        place(200);
        throttle();
        sync();
        long spent = shop.api().pointsSpent();

        world.runJobs();

        assertThat(books.documents()).hasSize(200);
        assertThat(ordersRead()).hasSize(200).doesNotHaveDuplicates();
        assertThat(shop.api().pointsSpent() - spent).isLessThan(200 * 12);
        assertThat(world.logged("reconcile.finished")).isEmpty();
    }

    @Test
    void aShortLastPageDoesNotWaitForTheRoomOfAFullOne() {
        place(54 + 2);
        throttle();
        sync();
        shop.api().forgetCalls();
        Instant before = world.ports().now();

        world.runJobs();

        assertThat(books.documents()).hasSize(56);
        assertThat(shop.api().calls()).noneMatch(call -> call.outcome().equals("THROTTLED"));
        // The first page waits for 1,000 points, at 100 a second. It leaves enough for the second.
        assertThat(Duration.between(before, world.ports().now())).isLessThan(Duration.ofSeconds(11));
    }

    @Test
    void aLostCallForTheCatchUpIsMadeGoodByTheShopsNextJob() {
        place(3);
        throttle();
        sync();
        world.ports().jobs().finish(world.ports().jobs().receive(10), List.of());
        assertThat(world.ports().jobs().size()).isZero();

        world.sweep();

        assertThat(books.documents()).hasSize(3);
    }

    @Test
    void workersReadForThemselvesAgainOnceItIsOver() {
        place(3);
        throttle();
        sync();
        world.runJobs();
        world.pass(Duration.ofSeconds(10));

        place(1);
        sync();

        assertThat(books.documents()).hasSize(4);
    }

    @Test
    void aPageThatIsRefusedAsTooCostlyIsHalved() {
        place(40);
        throttle();
        sync();
        shop.api().refusePages(2);

        world.runJobs();

        assertThat(books.documents()).hasSize(40);
        assertThat(shop.api().calls())
                .filteredOn(call -> call.operation().equals("WholeOrders"))
                .map(call -> ((List<?>) call.variables().get("ids")).size())
                .startsWith(40, 20, 10, 10, 20);
    }

    @Test
    void anOrderThatOverflowsItsPageIsReadOnAlone() {
        place(2);
        shop.place(IntStream.range(0, 300)
                        .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();
        throttle();
        sync();

        world.runJobs();
        world.sweep();

        assertThat(books.documents())
                .map(document -> document.substring(11))
                .containsExactlyInAnyOrder("10.00", "10.00", "300.00");
    }

    @Test
    void aPageThatHasGrownOldDoesNotLandOnANewerCommit() {
        PracticeOrder order = place(1).get(0);
        loseWebhooks();
        var raced = new AtomicBoolean();
        world.ports().http().serve(shop.domain(), request -> {
            Http.Result page = Network.to(shop).send(request);
            if (request.body().contains("WholeOrders") && !raced.getAndSet(true)) {
                order.refundAmount("4.00");
                sync();
            }
            return page;
        });

        world.sweep();

        assertThat(raced).isTrue();
        assertThat(books.documents()).containsExactly("INV-000001 10.00", "CN-000001 4.00");
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aDeletedOrderDoesNotSpoilItsPage() {
        List<PracticeOrder> orders = place(3);
        throttle();
        sync();
        orders.get(1).delete();

        world.runJobs();

        assertThat(books.documents()).hasSize(2);
        assertThat(world.logged("page.order_failed")).isEmpty();
    }
}
