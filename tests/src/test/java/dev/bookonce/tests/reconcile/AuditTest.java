package dev.bookonce.tests.reconcile;

import static org.assertj.core.api.Assertions.assertThat;
import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static dev.bookonce.practice.Item.item;
import dev.bookonce.platform.Http;
import dev.bookonce.platform.Json;
import dev.bookonce.platform.Metric;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.store.Layout;
import dev.bookonce.store.row.Counters;
import dev.bookonce.store.row.FeedEntry;
import dev.bookonce.store.row.FeedRow;
import dev.bookonce.store.table.Shelf;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.world.InAWorld;
import dev.bookonce.tests.world.Network;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class AuditTest extends InAWorld {
    private final Layout rows = new Layout("acme.myshopify.com");

    @Test
    void theAuditRunsOnceANightAfterTwoInTheShopsZone() {
        world.ports().clock().advanceTo("2026-01-16T01:50:00-05:00");
        world.sweep();
        assertThat(books.get("/audits").path("items")).isEmpty();

        world.sweep();
        world.sweep();
        world.pass(Duration.ofHours(23));
        world.sweep();
        assertThat(books.get("/audits").path("items")).map(report -> report.path("startedAt").asString()).containsExactly("2026-01-16T07:00:00Z");

        world.pass(Duration.ofHours(1));
        world.sweep();
        assertThat(books.get("/audits").path("items")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"paid", "fulfilled", "created"})
    void ordinaryTradeGivesNoFaultAtAnyStepNorAfterAReissue(String invoiceOn) {
        configure(settings -> settings.put("invoiceOn", invoiceOn));
        int seeds = Integer.getInteger("auditHistories", 15);
        List<OrderHistory> histories = LongStream.range(0, seeds)
                .mapToObj(seed -> OrderHistory.random(seed + 1000L * invoiceOn.length()))
                .toList();
        int longest = histories.stream().mapToInt(history -> history.steps().size()).max().orElseThrow();
        for (int step = 0; step < longest; step++) {
            for (OrderHistory history : histories) {
                history.steps().stream().skip(step).limit(1).forEach(next -> next.applyTo(shop));
            }
            sync();
            if (step == 3 || step == longest - 1) {
                reissueEveryInvoice("Company " + step);
            }
            world.pass(Duration.ofHours(2));
            world.sweep();
            assertThat(faults(audit())).as("after step %d", step).isEmpty();
        }
        assertThat(books.issued()).anyMatch(document -> document.has("replaces"));
    }

    @Test
    @DisplayName("R8: a second booking planted in the table is named with its order, until a person dismisses it")
    void aPlantedBookingIsNamedUntilItIsDismissed() {
        shop.place(item("MUG", 1, "10.00")).pay();
        var order = shop.place(item("CAP", 1, "20.00")).pay();
        sync();
        assertThat(faults(audit())).isEmpty();
        FeedEntry invoice = entry(FeedEntry.INVOICE, order);
        append(invoice, invoice.data().deepCopy().put("number", "INV-000003"), 3);

        JsonNode report = audit();

        assertThat(faults(report)).containsExactly("booked_twice #1002", "total_differs #1002");
        assertThat(report.at("/findings/0/orderId").asString()).isEqualTo(order.id());
        assertThat(report.at("/findings/1/cause").asString()).isEqualTo("Its documents come to USD 40.00, and Shopify's sales to USD 20.00.");
        world.pass(Duration.ofDays(2));
        assertThat(faults(audit())).isEqualTo(faults(report));
        assertThat(lastGauge()).isEqualTo(2);

        assertThat(faults(audit("{\"dismiss\": true}"))).isEmpty();
        assertThat(lastGauge()).isZero();
    }

    @Test
    void aPaymentOrAStockMoveBookedTwiceIsFound() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        for (String type : List.of(FeedEntry.PAYMENT, FeedEntry.STOCK)) {
            append(entry(type, order), entry(type, order).data(), 1);
        }

        assertThat(faults(audit())).containsExactly("booked_twice #1001", "booked_twice #1001", "payments_differ #1001", "stock_differs #1001");
    }

    @Test
    void aWrongTotalStaysInTheReportsUntilItIsMended() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        FeedEntry invoice = entry(FeedEntry.INVOICE, order);
        store(invoice.with(invoice.data().deepCopy().put("total", "9.99")));

        assertThat(faults(audit())).containsExactly("total_differs #1001");
        world.pass(Duration.ofDays(2));
        world.sweep();
        assertThat(faults(audit())).containsExactly("total_differs #1001");

        store(invoice);
        assertThat(faults(audit())).isEmpty();
    }

    @Test
    void aMissingEntryAndItsNumberAreReportedNightAfterNight() {
        var lost = shop.place(item("MUG", 1, "10.00")).pay();
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        long seq = entry(FeedEntry.INVOICE, lost).seq();
        world.ports().table().write(rows.feed().cell(Shelf.id(seq)).delete());

        audit();

        assertThat(audit().path("findings")).map(finding -> finding.path("cause").asString())
                .containsExactly(
                        "There is no feed entry " + seq + ".",
                        "There is no invoice 1.",
                        "It is due and has no invoice. Shopify's sales come to USD 10.00.");
    }

    @Test
    void aNumberUsedTwiceIsReportedNightAfterNight() {
        shop.place(item("MUG", 1, "10.00")).pay();
        var second = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        FeedEntry invoice = entry(FeedEntry.INVOICE, second);
        store(invoice.with(invoice.data().deepCopy().put("number", "INV-000001")));

        audit();

        assertThat(faults(audit())).containsExactly("number_reused #1002", "number_gap");
    }

    @Test
    void anOrderThatSweepsHaveFailedToBookIsReportedUntilItIsBooked() {
        shop.place(item("MUG", 1, "10.00")).pay();
        world.ports().table().breakWritesTo(key -> key.partition().endsWith("#orders"));
        world.pass(Duration.ofHours(2));
        world.sweep();
        assertThat(faults(audit())).containsExactly("not_booked #1001");

        world.ports().table().breakWritesTo(key -> false);
        world.sweep();
        assertThat(faults(audit())).isEmpty();
    }

    @Test
    void theBacklogAfterAnOutageIsNoFault() {
        world.sweep();
        shop.place(item("MUG", 1, "10.00")).pay();
        world.pass(Duration.ofDays(1));

        world.sweep();

        assertThat(fields(books.get("/audits").at("/items/0"), "orders", "faults")).isEqualTo("1 0");
    }

    @Test
    void anOrderFromJustBeforeTheCutOverIsNoFault() {
        shop.place(item("MUG", 1, "10.00")).pay();
        world.pass(Duration.ofMinutes(20));
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
        audit();
        world.pass(Duration.ofHours(2));
        world.sweep();

        assertThat(faults(audit())).isEmpty();
    }

    @Test
    void whatAnAccountantShouldSeeIsANoteAndRaisesNoAlarm() {
        shop.place(basket(item("MUG", 1, "100.00")).taxed("VAT", "0.19")).pay().refundAmount("5.00");
        var renamed = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        configure(settings -> settings.putObject("invoiceSeries").put("first", 500));
        world.pass(Duration.ofSeconds(1));
renamed.contact(contact -> contact.withTaxId("DE123"));
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();

        assertThat(audit().path("findings")).map(finding -> fields(finding, "kind", "orderName")).containsExactlyInAnyOrder("note #1001", "note #1002", "note #1003");
        assertThat(lastGauge()).isZero();
    }

    @Test
    void anOrderDeletedWithNoWebhookGivesUpItsReservation() {
        var order = shop.place(item("MUG", 1, "10.00"));
        sync();
        order.delete();

        audit();

        assertThat(books.stock()).isEmpty();
    }

    @Test
    void oneOrderThatCannotBeReadDoesNotBlockTheAudit() {
        var order = shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        world.ports().http().serve(shop.domain(), request -> request.body().contains(order.gid()) ? new Http.Reply(500, null, "") : Network.to(shop).send(request));

        assertThat(faults(audit())).isEmpty();
        assertThat(books.status(order)).isEqualTo("waiting");
    }

    @Test
    void theCostOfAnAuditFollowsTheOrdersThatChanged() {
        List<PracticeOrder> orders = Stream.generate(() -> shop.place(item("MUG", 2, "10.00"))).limit(120).toList();
        sync();
        world.pass(Duration.ofHours(2));
        assertThat(fields(audit(), "entries", "orders")).isEqualTo("120 120");
        orders.get(7).pay();
        orders.get(8).touch();
        sync();
        world.sweep();
        shop.api().forgetCalls();
        int reads = world.ports().table().reads();

        assertThat(fields(audit(), "entries", "orders")).isEqualTo("2 2");
        assertThat(shop.api().calls()).filteredOn(call -> call.operation().equals("Order")).hasSize(2);
        assertThat(world.ports().table().reads() - reads).isLessThan(100);
    }

    private JsonNode audit() {
        return audit("");
    }

    private JsonNode audit(String request) {
        world.pass(Duration.ofSeconds(1));
        books.call("POST", "/audits", request).ok();
        world.runJobs();
        world.process();
        if (books.get("/audits").hasNonNull("underWay")) {
            world.sweep();
        }
        assertThat(books.get("/audits").hasNonNull("underWay")).isFalse();
        return books.get("/audits").at("/items/0");
    }

    private static List<String> faults(JsonNode report) {
        return report.path("findings").valueStream()
                .filter(finding -> !finding.path("kind").asString().equals("note"))
                .map(finding -> fields(finding, "kind", "orderName"))
                .toList();
    }

    private long lastGauge() {
        List<JsonNode> runs = world.logged("reconcile.finished");
        return runs.get(runs.size() - 1).path(Metric.AUDIT_FINDINGS.title()).asLong();
    }

    private void reissueEveryInvoice(String company) {
        books.data(FeedEntry.INVOICE).stream()
                .map(invoice -> invoice.path("number").asString())
                .filter(number -> !books.document(number).has("replacedBy"))
                .forEach(number -> books.call("PATCH", "/documents/" + number, Json.write(Map.of("buyer", Map.of("company", company)))).ok());
    }

    private FeedEntry entry(String type, PracticeOrder order) {
        return world.ports().feed(rows).after(0, 100).stream()
                .filter(entry -> entry.type().equals(type) && entry.orderId().equals(order.id()))
                .findFirst()
                .orElseThrow();
    }

    /** Plants an entry like another at the head of the feed, under an id of its own. */
    private void append(FeedEntry like, ObjectNode data, long lastInvoice) {
        long seq = rows.counters().update(world.ports().table(), before -> new Counters(before.orElseThrow().seq() + 1, lastInvoice, 0)).seq();
        store(new FeedEntry(1, seq, "planted-" + seq, like.type(), like.shop(), like.orderId(), like.at(), data));
    }

    private void store(FeedEntry entry) {
        world.ports().table().write(rows.feed().cell(Shelf.id(entry.seq())).set(new FeedRow(entry, null)));
    }
}
