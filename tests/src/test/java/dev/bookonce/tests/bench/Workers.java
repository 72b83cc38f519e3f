package dev.bookonce.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.lambda.ProcessHandler;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.support.Sleeper;
import dev.bookonce.support.Threads;
import dev.bookonce.tests.store.MemoryTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Processors working off a backlog. Each has a handler of its own, and they meet only in the table and the queue. */
final class Workers {
    private static final int MANY = 16;
    private static final int FULL_BATCH = 10;

    /** What a batch of ten holds when every order has its five webhooks in it. */
    private static final int FEW_ORDERS = 2;

    private static final int WARM_UP_BATCHES = 1000;

    private record Run(double ordersPerSecond, double attemptsPerOrder) {}

    private Workers() {}

    static List<Figure> measure() throws Exception {
        warmUp();
        Run alone = run(1, 1, FULL_BATCH, 300);
        Run manyShops = run(MANY, MANY, FULL_BATCH, 4800);
        Run oneShop = run(MANY, 1, FULL_BATCH, 1280);
        Run smallBatches = run(MANY, 1, FEW_ORDERS, 640);
        double baseline = Math.max(alone.ordersPerSecond, run(1, 1, FULL_BATCH, 300).ordersPerSecond);
        return List.of(
                Figure.of("1 worker", baseline, "orders/s"),
                Figure.of("16 workers, 16 shops", manyShops.ordersPerSecond / baseline, "x")
                        .atLeast(10),
                Figure.of("16 workers, one shop", oneShop.ordersPerSecond / baseline, "x")
                        .atLeast(1.3),
                Figure.of("Its commit attempts an order", oneShop.attemptsPerOrder, "")
                        .atMost(2),
                Figure.of("The same with two orders to a batch", smallBatches.ordersPerSecond / baseline, "x"),
                Figure.of("Its commit attempts an order", smallBatches.attemptsPerOrder, ""));
    }

    private static void warmUp() {
        var rig = new Rig(new MemoryTable());
        var shop = new Copies(rig, PracticeShopify.DOMAIN, Orders.ordinary());
        var handler = new ProcessHandler(rig);
        IntStream.range(0, WARM_UP_BATCHES).forEach(batch -> handler.handleRequest(shop.webhooks(FULL_BATCH), null));
    }

    /** The shops' orders are mixed evenly in the queue, and any worker takes the next batch. */
    private static Run run(int workers, int shopCount, int ordersPerBatch, int orders) throws Exception {
        var table = new DistantTable(new MemoryTable(), Sleeper.REAL);
        var rig = new Rig(table);
        List<Copies> shops = IntStream.range(0, shopCount)
                .mapToObj(shop -> new Copies(rig, "shop-" + shop + ".myshopify.com", Orders.ordinary()))
                .toList();
        var messages = new ArrayList<SQSEvent.SQSMessage>();
        shops.forEach(shop -> messages.addAll(shop.webhooks(orders / shopCount).getRecords()));
        Collections.shuffle(messages, new Random(1));
        var queue = new ConcurrentLinkedQueue<SQSEvent>();
        for (int from = 0; from < orders; from += ordersPerBatch) {
            var batch = new SQSEvent();
            batch.setRecords(messages.subList(from, from + ordersPerBatch));
            queue.add(batch);
        }
        List<Callable<Long>> containers = IntStream.range(0, workers)
                .mapToObj(worker -> container(new ProcessHandler(rig), queue))
                .toList();

        int before = table.transactions();
        ExecutorService threads = Executors.newFixedThreadPool(workers, Threads.named("worker"));
        long nanos = Timing.of(() -> {
            for (Future<Long> failures : threads.invokeAll(containers)) {
                assertThat(failures.get()).as("messages that failed").isZero();
            }
        });
        threads.shutdown();
        shops.forEach(Copies::requireEachInvoicedOnce);
        return new Run(orders / (nanos / 1e9), (table.transactions() - before) / (double) orders);
    }

    private static Callable<Long> container(ProcessHandler handler, ConcurrentLinkedQueue<SQSEvent> queue) {
        return () -> Stream.generate(queue::poll)
                .takeWhile(Objects::nonNull)
                .mapToLong(batch -> handler.handleRequest(batch, null)
                        .getBatchItemFailures()
                        .size())
                .sum();
    }
}
