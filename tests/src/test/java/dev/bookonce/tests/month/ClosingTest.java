package dev.bookonce.tests.month;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import dev.bookonce.lambda.Features;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.queue.Message;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.WatchedTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClosingTest extends InAMonth {
    private List<String> november() {
        return Stream.of(
                        "report",
                        "export journal",
                        "export journal --format hledger",
                        "export documents",
                        "export taxes",
                        "export payments",
                        "export stock",
                        "export payouts",
                        "export open-items")
                .map(command ->
                        bookonce((command + " --month 2026-11").split(" ")).ok())
                .toList();
    }

    @Test
    void m1WhatComesLateIsDatedOnTheFirstOpenDayAndTheClosedMonthStaysToTheByte() {
        on("11-20");
        PracticeOrder refunded = sell("40.00");
        refunded.refund(refund -> refund.units("MUG", 1).pending());
        sync();
        on("11-27");
        shop.place(basket(item("CAP", 1, "10.00")).taxed("VAT", "0.19")).pay();
        List<Delivery> late = shop.webhooks().drain();
        on("12-03");
        force("11-30").ok();
        List<String> closed = november();
        JsonNode report = report(NOVEMBER);
        int entries = books.feed().size();

        world.deliver(late);
        refunded.completeRefund().note("Changed");
        sync();
        shop.payments().payOut();
        world.sweep();

        assertThat(books.feed().stream()
                        .skip(entries)
                        .filter(entry -> entry.path("type").asString().matches(".*issued|payment.*")))
                .map(entry -> fields(entry.path("data"), "kind", "date", "happenedOn"))
                .containsExactly(
                        "invoice 2026-12-01 2026-11-27",
                        "payment 2026-12-01 2026-11-27",
                        "credit_note 2026-12-01 2026-11-20",
                        "refund 2026-12-01 2026-11-20");
        assertThat(fields(books.document("INV-000002"), "date", "happenedOn")).isEqualTo("2026-12-01 2026-11-27");
        assertThat(books.data("document.updated"))
                .map(data -> fields(data, "number", "date", "afterClosing"))
                .contains("INV-000001 2026-11-20 true");
        assertThat(november()).isEqualTo(closed);
        assertThat(report(NOVEMBER)).isEqualTo(report);
        assertThat(balances(DECEMBER)).contains("liabilities:tax:US:OR:19 -1.90");
    }

    @Test
    @Tag("slow")
    void m2NoEntryAfterTheClosingIsDatedInTheMonthWhenItRacesSixteenWorkers() throws Exception {
        on("11-30");
        List<String> orders = IntStream.range(0, 160)
                .mapToObj(i -> shop.place(item("MUG", 1, "10.00")).pay().id())
                .toList();
        loseWebhooks();
        on("12-02");
        shop.api().limitRate(1_000_000, 1_000_000);
        new Features(world.ports()).rechecks().now(shop.domain(), orders, Message.Recheck.Reason.RETRY);
        var halfway = new CountDownLatch(40);
        var work = new ArrayList<Callable<Object>>(List.of(() -> {
            halfway.await();
            return force("11-30").ok();
        }));
        orders.forEach(id -> {
            SQSEvent batch = world.ports().orders().receive(1);
            work.add(() -> {
                List<String> failed = world.lambdas().process(batch);
                halfway.countDown();
                world.ports().orders().finish(batch, failed);
                return failed;
            });
        });
        ExecutorService workers = Executors.newFixedThreadPool(17);
        for (Future<Object> done : workers.invokeAll(work)) {
            done.get();
        }
        workers.shutdown();
        world.process();

        List<String> dates = books.feed().stream()
                .map(entry -> entry.at("/data/date").asString("closed"))
                .toList();
        assertThat(dates.subList(0, dates.indexOf("closed"))).containsOnly("2026-11-30");
        assertThat(dates.subList(dates.indexOf("closed") + 1, dates.size())).isSubsetOf("2026-12-01");
        assertThat(books.documents()).hasSize(160);
    }

    @Test
    void aCommitThatWasNumberedBeforeTheClosingIsDatedAfresh() {
        shop.place(item("MUG", 1, "10.00")).pay();
        on("12-02");
        world.ports()
                .table()
                .onceBefore(WatchedTable::books, () -> force("11-30").ok());
        sync();

        assertThat(books.feed())
                .map(entry -> entry.at("/data/date").asString("closed"))
                .containsExactly("closed", "2026-12-01", "2026-12-01", "2026-12-01");
    }

    @Test
    void closingIsRefusedOverThePeriodsUnfinishedOrdersAndNotOverLaterOnes() {
        shop.place(item("MUG", 1, "10.00")).pay("4.00");
        on("12-02");
        shop.place(item("MUG", 1, "10.00")).pay().misbehave().addUnknownSale("1.00");
        sync();

        assertThat(close("11-30").status()).isEqualTo(409);
        assertThat(bookonce("close", "2026-11").exits(3))
                .contains(
                        "TRIAL BALANCE",
                        "2026-11 was not closed: 1 order uninvoiced, 1 payment awaiting a payout. Put that right, or close with --force.");
        assertThat(bookonce("close", "2026-11", "--force").ok())
                .contains(
                        "It was closed over: 1 order uninvoiced, 1 payment awaiting a payout.",
                        "The books are now closed through 2026-11-30.");
        assertThat(bookonce("close", "2026-10").ok()).contains("were already closed through 2026-11-30");
        assertThat(books.data("period.*")).hasSize(1);
    }

    @Test
    void aDayThatIsNotOverOrABackFillUnderWayRefusesIt() {
        world.sweep();
        world.ports().clock().advanceTo("2026-11-30T23:59:00-05:00");
        assertThat(force("11-30").body()).contains("2026-11-30 is not over yet");
        shop.place(item("MUG", 1, "10.00")).pay("4.00");
        sync();
        assertThat(bookonce("close", "2026-11").complaint(1))
                .contains("2026-11 is not over yet")
                .doesNotContain("--force");
        assertThat(books.call("POST", "/periods", "{\"closedThrough\": \"November\"}")
                        .json()
                        .path("field")
                        .asString())
                .isEqualTo("closedThrough");

        on("12-01");
        books.call("POST", "/backfill", "{\"from\": \"2026-01-01\"}").ok();
        assertThat(close("11-30").body()).contains("a back-fill under way");
    }

    @Test
    void reopeningNeedsAReasonIsAnEntryAndMovesNothingBack() {
        shop.place(item("MUG", 1, "10.00")).pay();
        List<Delivery> first = shop.webhooks().drain();
        shop.place(item("MUG", 1, "20.00")).pay();
        List<Delivery> second = shop.webhooks().drain();
        on("12-02");
        force("11-30").ok();
        world.deliver(first);

        bookonce("reopen", "2026-11").complaint(2);
        bookonce("reopen", "2026-11", "--reason", "The return is not filed yet").ok();
        assertThat(bookonce("reopen", "2026-11", "--reason", "Again").ok()).contains("nothing changed");
        world.deliver(second);
        force("11-30").ok();

        assertThat(books.issued())
                .map(data -> fields(data, "total", "date"))
                .containsExactly("10.00 2026-12-01", "20.00 2026-11-01");
        assertThat(books.data("period.*"))
                .map(data -> fields(data, "closedThrough", "reason"))
                .containsExactly("2026-11-30", "2026-10-31 The return is not filed yet", "2026-11-30");
        assertThat(books.feed()).map(entry -> entry.path("id")).doesNotHaveDuplicates();
    }

    @Test
    void anEInvoiceOfAClosedMonthStaysAndAPaymentThatIsFoundMonthsLateIsNamed() {
        configure(GermanShop::nameTheSeller);
        PracticeOrder order = shop.place(
                        GermanShop.to("DE", item("MUG", 1, "10.00")).taxed("VAT", "0.19"))
                .pay();
        sync();
        order.note("Before");
        sync();
        shop.place(item("CAP", 1, "30.00")).pay();
        List<Delivery> late = shop.webhooks().drain();
        world.pass(Duration.ofDays(70));
        force("12-31").ok();
        order.note("After");
        sync();
        world.deliver(late);

        assertThat(books.call("GET", "/documents/INV-000001/ubl", "").body()).contains("Before");
        assertThat(openItems("from=2027-01-01&to=2027-01-31")).containsExactly("month 11.90", "payment #1002 30.00");
    }
}
