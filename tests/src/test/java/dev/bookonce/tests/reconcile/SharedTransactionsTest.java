package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.store.ObservedTable;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.store.MemoryTable;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.StoredRows;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The orders of a job's page share transactions, and each must fare as it would alone. */
class SharedTransactionsTest extends OnShopify {
    private final List<List<Write>> written = new ArrayList<>();
    private final Random random = new Random(1);

    Table storage() {
        return new MemoryTable();
    }

    @Override
    protected final Table newTable() {
        return new ObservedTable(storage(), written::add);
    }

    @Test
    void aPageOfOrdersForOneSkuFillsItsTransactionsAndIsNumberedInTurn() {
        List<PracticeOrder> orders = paid(25);

        sweep();
        sweep();

        assertInvoicedInTurn(orders);
        assertThat(ordersInEachCommit()).containsExactly(11, 11, 3);
        assertThat(books.stock()).containsExactly("MUG 25 0");
        assertThat(world.logged("order.synced")).hasSize(25);
        assertThat(world.logged("page.commit_failed")).isEmpty();
    }

    @Test
    void heldOrdersShareATransactionThoughEachMarksTheShop() {
        List<PracticeOrder> orders = paid(3);
        orders.forEach(order -> order.misbehave().addUnknownSale("1.00"));

        sweep();

        assertThat(orders).map(books::status).containsOnly("held");
        assertThat(ordersInEachCommit()).startsWith(3);
        assertThat(written.stream().filter(writes -> ordersIn(writes) > 1).flatMap(List::stream))
                .filteredOn(write -> write.key().partition().equals("attention"))
                .hasSize(1);
    }

    @Test
    void anOrderThatAWorkerCommittedMeanwhileIsDroppedAndTheRestStillShare() {
        List<PracticeOrder> orders = paid(4);
        beforeTheSharedCommit(() -> {
            orders.get(1).refundAmount("0.50");
            sync();
        });

        sweep();

        assertThat(books.documents())
                .containsExactly(
                        "INV-000001 2.00", "CN-000001 0.50", "INV-000002 1.00", "INV-000003 3.00", "INV-000004 4.00");
        assertThat(ordersInEachCommit()).startsWith(1, 3);
    }

    @Test
    void whenTheNumbersAreTakenMeanwhileAllAreNumberedAgainWithNoFurtherRead() {
        var orders = new ArrayList<>(paid(3));
        beforeTheSharedCommit(() -> {
            orders.add(0, shop.place(item("CUP", 1, "9.00")).pay());
            sync();
        });

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(ordersInEachCommit()).containsExactly(1, 3);
        assertThat(ordersRead()).hasSize(4);
    }

    @Test
    void aMonthThatIsClosedMeanwhileGetsNoneOfThem() {
        world.ports().clock().advanceTo("2026-01-31T12:00:00Z");
        paid(3);
        world.pass(Duration.ofDays(2));
        beforeTheSharedCommit(
                () -> books.call("POST", "/periods", Json.write(Map.of("closedThrough", "2026-01-31", "force", true)))
                        .ok());

        sweep();

        assertThat(books.data("invoice.issued|payment.recorded|stock.moved"))
                .map(data -> fields(data, "date"))
                .hasSize(9)
                .containsOnly("2026-02-01");
        assertThat(ordersInEachCommit()).containsExactly(3);
    }

    @Test
    void aLostReplyBooksNothingTwiceAndCostsNoOrderItsTurn() {
        List<PracticeOrder> orders = paid(14);
        world.ports().table().onceAfter(WatchedTable::books, () -> {
            throw new IllegalStateException("The reply was lost");
        });

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(books.payments()).hasSize(14);
        assertThat(world.logged("page.commit_failed")).hasSize(1);
    }

    @Test
    void aTransactionThatIsThrottledIsTriedAgainWhole() {
        List<PracticeOrder> orders = paid(14);
        beforeTheSharedCommit(() -> world.ports().table().throttle(5));

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(ordersInEachCommit()).containsExactly(11, 3);
    }

    @Test
    void anOrderWhoseWriteFailsHoldsUpNoOther() {
        var orders = new ArrayList<>(paid(4));
        PracticeOrder bad = orders.remove(1);
        world.ports().table().breakWritesTo(keyOf(bad)::equals);

        sweep();

        assertInvoicedInTurn(orders);
        assertIsLeftToTheQueue(bad);
    }

    @Test
    void anOrderWhoseRowIsDamagedHoldsUpNoSweep() {
        var orders = new ArrayList<>(paid(4));
        PracticeOrder bad = damaged(orders.remove(1));

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(ordersInEachCommit()).containsExactly(3);
        assertIsLeftToTheQueue(bad);
    }

    @Test
    void aBackfillGoesPastADamagedRowAndCountsItAsUnread() {
        var orders = new ArrayList<>(paid(4));
        damaged(orders.remove(1));
        world.pass(Duration.ofDays(1));
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
        books.call("POST", "/backfill", Json.write(Map.of("from", "2026-01-15T00:00:00Z")))
                .ok();

        world.runJobs();

        assertInvoicedInTurn(orders);
        assertThat(books.get("/backfill").findValuesAsString("unread")).containsExactly("1");
        assertThat(books.get("/backfill").path("state").asString()).isEqualTo("running");
    }

    @Test
    void anOrderOfVeryManyEntriesGoesInInstalmentsInItsTurn() {
        var orders = new ArrayList<>(paid(2));
        PracticeOrder large = shop.place(item("SOFA", 1, "40.00"));
        IntStream.range(0, 40).forEach(payment -> large.pay("1.00"));
        orders.add(large);
        orders.addAll(paid(2));

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(books.payments()).hasSize(44);
        assertThat(ordersInEachCommit()).containsExactly(2, 1, 1, 2);
    }

    @Test
    void anOrderThatIsTooLargeForItsRowIsHeldAmidSmallOnes() {
        var orders = new ArrayList<>(paid(2));
        PracticeOrder large = ofLongSkus(60);
        orders.addAll(paid(2));

        sweep();

        assertInvoicedInTurn(orders);
        assertThat(books.order(large).path("holds").toString()).contains("400 KB");
        assertThat(ordersInEachCommit()).startsWith(2, 1, 2);
    }

    @Test
    void largeRowsAreSpreadOverTransactionsThatTheTableTakes() {
        var orders = new ArrayList<>(paid(1));
        Stream.generate(() -> ofLongSkus(20)).limit(9).forEach(orders::add);
        orders.addAll(paid(1));

        sweep();

        assertInvoicedInTurn(orders);
        List<Integer> sizes = written.stream()
                .map(writes -> writes.stream()
                        .mapToInt(write ->
                                write instanceof Write.Put put ? put.row().size() : 0)
                        .sum())
                .toList();
        assertThat(sizes.stream().mapToInt(size -> size).sum()).isGreaterThan(Table.LARGEST_TRANSACTION);
        assertThat(sizes).allMatch(size -> size < Table.LARGEST_TRANSACTION);
        assertThat(ordersInEachCommit()).allMatch(count -> count > 1);
        assertThat(world.logged("page.commit_failed")).isEmpty();
    }

    /** Orders of 1.00, 2.00 and so on, whose webhooks are lost. */
    private List<PracticeOrder> paid(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(price -> paid(item("MUG", 1, price + ".00")))
                .toList();
    }

    private PracticeOrder paid(Item... items) {
        world.pass(Duration.ofSeconds(1));
        PracticeOrder order = shop.place(items).pay();
        world.pass(Duration.ofSeconds(1));
        loseWebhooks();
        return order;
    }

    /** Each takes 8 KB, even compressed, in the invoice, the stock entry and the order's row. */
    private PracticeOrder ofLongSkus(int lines) {
        return paid(Stream.generate(() -> {
                    byte[] noise = new byte[8_000];
                    random.nextBytes(noise);
                    return item(Base64.getEncoder().encodeToString(noise), 1, "1.00")
                            .titled("Part");
                })
                .limit(lines)
                .toArray(Item[]::new));
    }

    private PracticeOrder damaged(PracticeOrder order) {
        world.ports()
                .table()
                .write(new Write.Put(new Row(keyOf(order), 1, 1, "{\"id\": [", null), new Condition.None()));
        written.clear();
        return order;
    }

    private Key keyOf(PracticeOrder order) {
        return new StoredRows(shop.domain()).order(order.id());
    }

    /** What the job leaves to the queue stays there. */
    private void sweep() {
        world.pass(world.ports().sweepEvery());
        world.reconcile(world.ports().now());
    }

    private void beforeTheSharedCommit(Runnable action) {
        world.ports().table().onceBefore(writes -> ordersIn(writes) > 1, action);
    }

    private List<Integer> ordersInEachCommit() {
        return written.stream()
                .map(SharedTransactionsTest::ordersIn)
                .filter(count -> count > 0)
                .toList();
    }

    private static int ordersIn(List<Write> writes) {
        return (int) writes.stream()
                .filter(write -> write.key().partition().endsWith("#orders"))
                .count();
    }

    private void assertInvoicedInTurn(List<PracticeOrder> orders) {
        assertThat(books.feed())
                .filteredOn(entry -> entry.path("type").asString().equals("invoice.issued"))
                .map(entry -> fields(entry.path("data"), "number") + " " + fields(entry, "orderId"))
                .containsExactlyElementsOf(IntStream.range(0, orders.size())
                        .mapToObj(place -> String.format(
                                Locale.ROOT,
                                "INV-%06d %s",
                                place + 1,
                                orders.get(place).id()))
                        .toList());
    }

    private void assertIsLeftToTheQueue(PracticeOrder order) {
        assertThat(world.logged("page.order_failed"))
                .map(line -> fields(line, "orderId"))
                .containsOnly(order.id());
        assertThat(world.ports().orders().receive(10).getRecords())
                .singleElement()
                .matches(message -> message.getBody().contains(order.id()));
    }
}
