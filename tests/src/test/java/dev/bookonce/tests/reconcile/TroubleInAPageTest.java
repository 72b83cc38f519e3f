package dev.bookonce.tests.reconcile;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.util.Objects.requireNonNullElseGet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A job books many orders in turn, so what befalls one, or the shop meanwhile, must not spoil the others. */
class TroubleInAPageTest extends OnShopify {
    private static final String FROM = "2026-01-15T00:00:00Z";
    private static final Http.Result NO_REPLY = new Http.NoReply("timed out");

    @ParameterizedTest
    @ValueSource(strings = {"sweep", "catch-up", "retries", "back-fill"})
    void anOrderWhoseReadHangsWaitsAndHoldsUpNoOther(String job) {
        PracticeOrder bad = paid("1.00");
        world.pass(Duration.ofSeconds(5));
        paid("2.00");
        paid("3.00");
        switch (job) {
            case "catch-up", "retries" -> {
                shop.api().failWith(job.equals("retries") ? "INTERNAL_SERVER_ERROR" : "THROTTLED");
                sync();
                shop.api().recover();
            }
            case "back-fill" -> {
                cutOver();
                startBackfill();
            }
            default -> loseWebhooks();
        }
        intercept(call -> call.contains(bad.gid()), () -> {
            world.pass(Http.TIMEOUT);
            return NO_REPLY;
        });

        sweeps(12);

        assertThat(books.documents()).containsExactly("INV-000001 2.00", "INV-000002 3.00");
        assertThat(books.status(bad)).isEqualTo("waiting");
        assertThat(books.get("").path("backfilling").asBoolean()).isFalse();
    }

    @Test
    void anOrderThatTakesLongerThanAJobHasHoldsUpNoOther() {
        placeLines(2400).fulfil();
        world.pass(Duration.ofSeconds(5));
        paid("2.00");
        loseWebhooks();
        intercept(call -> call.contains("query More"), () -> {
            world.pass(Duration.ofSeconds(1));
            return null;
        });

        sweeps(3);

        assertThat(books.documents()).hasSize(2);
    }

    @Test
    void aReplyThatIsLostOnceDoesNotCostAnOrderItsTurn() {
        placeLines(15);
        world.pass(Duration.ofDays(30));
        paid("2.00");
        cutOver();
        interceptOnce("query More", () -> NO_REPLY);

        startBackfill();
        sweeps(2);

        assertThat(books.documents()).containsExactly("INV-000001 15.00", "INV-000002 2.00");
    }

    @Test
    void anOutageInTheMiddleOfAPageCostsNoOrderItsTurn() {
        paid("1.00");
        world.pass(Duration.ofDays(1));
        placeLines(15);
        world.pass(Duration.ofDays(1));
        paid("2.00");
        cutOver();
        interceptOnce("query More", () -> {
            shop.api().failWith(503);
            return null;
        });
        startBackfill();
        sweeps(2);

        shop.api().recover();
        sweeps(2);

        assertThat(books.documents()).containsExactly("INV-000001 1.00", "INV-000002 15.00", "INV-000003 2.00");
    }

    @Test
    void aJobThatIsUnderWayBooksUnderTheNewTrigger() {
        configure(settings -> settings.put("invoiceOn", "paid"));
        interceptOnce("UPDATED_AT", () -> {
            configure(settings -> settings.put("invoiceOn", "fulfilled"));
            paid("5.00");
            sync();
            return null;
        });

        sweeps(2);

        assertThat(books.payments()).hasSize(1);
        assertThat(books.documents()).isEmpty();
    }

    @Test
    void aBackfillThatIsAskedForDuringAJobNumbersByDate() {
        for (int day = 0; day < 300; day++) {
            world.pass(Duration.ofDays(1));
            paid("10.00");
        }
        cutOver();
        shop.api().limitRate(2000, 1);
        interceptOnce("UPDATED_AT", () -> {
            startBackfill();
            return null;
        });

        sweeps(20);

        assertThat(books.data("invoice.issued"))
                .map(invoice -> invoice.path("date").asString())
                .hasSize(300)
                .isSorted();
    }

    @Test
    void theSweepLeavesToTheBackfillWhatChangedBeforeItBegan() {
        paid("1.00");
        world.pass(Duration.ofDays(10));
        PracticeOrder later = paid("2.00");
        cutOver();
        later.touch();
        sync();

        sweeps(1);
        startBackfill();
        sweeps(2);

        assertThat(books.documents()).containsExactly("INV-000001 1.00", "INV-000002 2.00");
    }

    @Test
    void aNewShopsLastOrderIsNumberedAfterItsHistory() {
        PracticeShopify old = world.newShopify("old.myshopify.com");
        old.place(item("MUG", 1, "1.00")).pay();
        world.pass(Duration.ofDays(20));
        old.place(item("MUG", 1, "2.00")).pay();
        world.pass(Duration.ofMinutes(8));
        books = world.connect(old, settings -> settings.put("bookFrom", FROM));

        sweeps(2);

        assertThat(books.documents()).containsExactly("INV-000001 1.00", "INV-000002 2.00");
    }

    @Test
    void anOrderThatIsBookedAfterTheAuditReadItsPageIsNoFault() {
        PracticeOrder order = paid("10.00");
        sync();
        sweeps(12);
        var once = new AtomicBoolean();
        world.ports().http().serve(shop.domain(), request -> {
            Http.Result page = Network.to(shop).send(request);
            if (request.body().contains("WholeOrders") && !once.getAndSet(true)) {
                order.refundAmount("4.00");
                sync();
            }
            return page;
        });

        books.call("POST", "/audits", "").ok();
        sweeps(1);

        assertThat(fields(books.get("/audits").at("/items/0"), "faults", "deferred"))
                .isEqualTo("0 1");
    }

    private PracticeOrder paid(String price) {
        return shop.place(item("MUG", 1, price)).pay();
    }

    private PracticeOrder placeLines(int lines) {
        return shop.place(IntStream.range(0, lines)
                        .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();
    }

    private void cutOver() {
        world.pass(Duration.ofDays(1));
        configure(settings -> settings.put("bookFrom", world.ports().now().toString()));
        loseWebhooks();
        world.sweep();
    }

    private void startBackfill() {
        books.call("POST", "/backfill", Json.write(Map.of("from", FROM))).ok();
    }

    private void sweeps(int count) {
        IntStream.range(0, count).forEach(sweep -> world.sweep());
    }

    private void interceptOnce(String text, Supplier<Http.Result> instead) {
        var once = new AtomicBoolean();
        intercept(call -> call.contains(text) && !once.getAndSet(true), instead);
    }

    /** @param instead null lets the call go on to the shop */
    private void intercept(Predicate<String> call, Supplier<Http.Result> instead) {
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> requireNonNullElseGet(
                                call.test(request.body()) ? instead.get() : null,
                                () -> Network.to(shop).send(request)));
    }
}
