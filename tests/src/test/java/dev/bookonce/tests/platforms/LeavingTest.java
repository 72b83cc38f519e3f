package dev.bookonce.tests.platforms;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bookonce.blob.Folder;
import dev.bookonce.contract.settings.Destination;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.queue.WakeUp;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.support.Digest;
import dev.bookonce.table.Row;
import dev.bookonce.table.ShopPartitions;
import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ServedApi;
import dev.bookonce.tests.world.WatchedTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class LeavingTest extends InAShopThatLeaves {
    private static final Duration WORK_ENDS = Duration.ofSeconds(330);

    /** They have a time, and name no shop. */
    private static final Set<String> OF_THE_STACK =
            Set.of("schedule roll-call", "seller#all listed", "statements tenant", "purged tenant");

    @ParameterizedTest
    @EnumSource
    void aPurgeLeavesNoTraceAndTheOtherShopAsItWas(PracticePlatform platform) {
        live(platform);
        // This order reaches the processor only after the removal, and so has arrivals and no row.
        north.place(Basket.basket(item("MUG", 1, "5.00"))).pay();
        world.post(north.shop.drainWebhooks());
        north.books.call("DELETE", "", "").ok();
        world.process();
        world.tally();
        Stream.of(Folder.values())
                .forEach(folder -> world.ports().blobs().put(folder.of(domain) + "orphan", Gzip.pack(new byte[1])));
        List<Row> souths = rows().filter(row ->
                        row.toString().contains("south") || row.toString().contains("stayer"))
                .toList();
        List<String> southsFiles =
                files().stream().filter(file -> !file.contains("north")).toList();

        purge();

        assertNoTrace();
        assertThat(rows().filter(row -> !OF_THE_STACK.contains(
                        row.key().partition() + " " + row.key().sort().replaceAll("\\p{XDigit}{32}", "tenant"))))
                .containsExactlyInAnyOrderElementsOf(souths);
        assertThat(files()).isEqualTo(southsFiles).anyMatch(file -> file.contains("south"));
        assertThat(north.books.call("GET", "", "").status()).isEqualTo(404);
        new BooksCheck(shops.south).assertRight();
    }

    @Test
    void aCrashAtAnyWriteIsResumedAndTheShopIsClosedMeanwhile() {
        live(PracticePlatform.SHOPIFY);
        north.books.call("DELETE", "", "").ok();
        long entries = north.books.get("/purge").path("entries").asLong();
        assertThat(purgeOnce().status()).isEqualTo(202);
        world.pass(WORK_ENDS);
        world.storage().backUp();

        for (int survived = 0; ; survived++) {
            world.storage().restore();
            var writes = new AtomicInteger(survived);
            world.ports().table().onceAfter(any -> writes.getAndDecrement() == 0, () -> {
                throw new UnknownError("killed");
            });
            if (catchThrowable(this::purgeOnce) == null) {
                assertThat(survived).isGreaterThan(5);
                break;
            }
            if (north.books.call("GET", "/purge", "").status() == 200) {
                assertThat(List.of(
                                add(north, "leaver", any -> {}),
                                north.books.call("GET", "/feed", ""),
                                north.books.call("GET", "/stock", "")))
                        .allMatch(reply -> reply.status() == 409 && reply.body().contains("is being purged"));
                world.pass(Duration.ofMinutes(1));
                assertThat(purgeOnce().ok().path("entries").asLong()).isEqualTo(entries);
            }
            assertNoTrace();
        }
    }

    @Test
    void aLongPurgeGoesOnOverManyRequests() {
        live(PracticePlatform.WOOCOMMERCE);
        north.books.call("DELETE", "", "").ok();
        purgeOnce();
        world.pass(WORK_ENDS);
        world.ports().table().afterEachQuery(() -> world.pass(Duration.ofMillis(250)));
        world.ports()
                .table()
                .onceBefore(
                        writes -> writes.size() > 20,
                        () -> assertThat(purgeOnce().json().hasNonNull("waitsUntil"))
                                .isTrue());

        IntStream.range(0, 150)
                .forEach(id -> world.ports()
                        .table()
                        .write(new ShopPartitions(domain)
                                .list("arrived", String.class)
                                .cell("" + id)
                                .set("")));

        assertThat(Stream.generate(() -> purgeOnce().status())
                        .limit(20)
                        .takeWhile(status -> status == 202)
                        .count())
                .isBetween(2L, 19L);
        assertNoTrace();
    }

    @ParameterizedTest
    @EnumSource
    void workThatHadBegunAndMessagesThatComeLateBringNothingBack(PracticePlatform platform) {
        live(platform);
        north.place(Basket.basket(item("MUG", 1, "5.00"))).pay();
        List<? extends SignedWebhook> late = north.shop.drainWebhooks();
        var entries = new AtomicLong();
        world.ports().table().onceBefore(WatchedTable::books, () -> {
            world.post(late);
            north.books.call("DELETE", "/orders/7001/personal-data", "").ok();
            north.books.call("DELETE", "", "").ok();
            entries.set(purgeOnce().ok().path("entries").asLong());
            assertThat(purgeOnce().status()).isEqualTo(202);
        });
        world.pass(Duration.ofMinutes(5));
        world.reconcile(world.ports().now());
        world.ports()
                .wakeUps()
                .send(new WakeUp(domain, Destination.BUS).envelope(world.ports().now()));
        world.pass(WORK_ENDS);

        assertThat(purgeOnce().ok().path("entries").asLong()).isGreaterThan(entries.get());
        world.process();
        world.tally();
        world.relay();
        world.sweep();

        assertNoTrace();
        assertThat(world.logged("message.dropped")).isNotEmpty();
        assertThat(world.ports().deadLetters().count()).isZero();
    }

    @Test
    void theNextTenantStartsAfreshAndGetsNothingOfTheFormers() {
        live(PracticePlatform.SHOPIFY);
        List<String> formerIds = idsOf(north.books.feed());
        north.order(0).note("Late");
        world.post(north.shop.drainWebhooks());
        north.books.call("DELETE", "", "").ok();
        assertThat(add(north, "next", any -> {}).status()).isEqualTo(404);
        assertThat(north.books
                        .call(
                                "PUT",
                                "",
                                north.shop.settings().put("tenant", "next").toString())
                        .body())
                .contains("purge it first");
        purge();

        JsonNode saved = add(north, "next", settings -> settings.put("bookFrom", "2026-01-01T00:00:00Z"))
                .ok();
        world.process();
        world.tally();
        assertThat(north.books.call("GET", "/orders/7001", "").status()).isEqualTo(404);
        north.books.call("POST", "/orders/7001/retry", "").ok();
        world.process();

        assertThat(saved.path("nextInvoice").asString()).isEqualTo("INV-000001");
        assertThat(north.books.timeline(north.order(0), "delivery")).isEmpty();
        assertThat(idsOf(north.books.feed())).isNotEmpty().doesNotContainAnyElementsOf(formerIds);
    }

    @Test
    void backWithItsTenantItHasItsIdsAgainAndItsSellerRepeatsNoNumber() {
        live(PracticePlatform.SHOPIFY);
        Consumer<ObjectNode> seller = settings -> settings.put("bookFrom", "2026-01-01T00:00:00Z")
                .putObject("seller")
                .put("taxId", "DE811907980");
        var outlet = new LivedInShop(
                world,
                PracticePlatform.SHOPIFY,
                PracticePlatform.SHOPIFY.open("outlet", world.ports().clock()),
                "1.00");
        add(outlet, "leaver", seller).ok();
        String invoiceId = idsOf(north.books.feed().stream()
                        .filter(entry -> entry.at("/data/number").asString("").equals("INV-000001"))
                        .toList())
                .get(0);
        north.books.call("DELETE", "", "").ok();
        purge();

        assertThat(world.storage().everything()).doesNotContainIgnoringCase("north");
        assertThat(outlet.books
                        .call("PATCH", "/settings", "{\"invoiceSeries\": {\"prefix\": \"CN-\"}}")
                        .body())
                .contains("a purged shop");
        assertThat(add(north, "leaver", seller).ok().path("nextInvoice").asString())
                .isEqualTo("INV-NORTH-000001");
        north.books.call("POST", "/orders/7001/retry", "").ok();
        world.process();
        assertThat(idsOf(north.books.feed())).contains(invoiceId);
    }

    @Test
    void theCommandShowsFirstAndRefusesAShopThatIsConnectedOrBehind() {
        live(PracticePlatform.SHOPIFY);
        north.place(Basket.basket(item("MUG", 1, "5.00"))).pay();
        shops.catchUp();
        try (var api = new ServedApi(() -> {
            world.pass(Duration.ofMinutes(6));
            return world.lambdas();
        })) {
            int writes = world.ports().table().writes();
            assertThat(Run.at(api.url(), "shop", "purge", "north").ok())
                    .contains("INV-0000", "CN-0000", "2026-01-31", "Nothing was deleted", "shop remove");
            assertThat(Run.at(api.url(), "shop", "purge", "north", "--yes").complaint(1))
                    .contains("Remove it first");
            assertThat(world.ports().table().writes()).isEqualTo(writes);
            Run.at(api.url(), "shop", "remove", "north", "--force").ok();
            assertThat(Run.at(api.url(), "shop", "purge", "north", "--yes").complaint(1))
                    .contains("Destination eventbridge lacks");
            assertThat(Run.at(api.url(), "shop", "purge", "north", "--yes", "--tenant", "stayer")
                            .complaint(1))
                    .contains("There is no shop");
            world.relay();

            assertThat(Run.at(api.url(), "shop", "purge", "north", "--yes", "--tenant", "leaver")
                            .ok())
                    .contains("Purged " + domain, "start each series above INV-");
        }
        assertNoTrace();
    }

    private void purge() {
        assertThat(purgeOnce().status()).isEqualTo(202);
        world.pass(WORK_ENDS);
        assertThat(purgeOnce().ok().path("state").asString()).isEqualTo("purged");
    }

    private void assertNoTrace() {
        assertThat(rows().map(Row::toString)).noneMatch(row -> row.matches("(?is).*(north|leaver).*"));
        assertThat(rows().map(row -> row.key().toString()))
                .noneMatch(key -> key.matches(".*(reply#|address#|spent#).*"));
        assertThat(files()).noneMatch(file -> file.contains("north"));
        assertThat(world.storage().everything()).doesNotContain(domain);
    }

    private Stream<Row> rows() {
        return Stream.concat(world.storage().table().all().stream(), world.ports().secrets().all().stream());
    }

    /** Each directory below a folder, and each object with a digest of it. */
    private List<String> files() {
        Path bucket = directory.resolve("bucket");
        try (Stream<Path> paths = Files.walk(bucket)) {
            var files = new ArrayList<String>();
            for (Path path : paths.sorted().toList()) {
                files.add(bucket.relativize(path)
                        + (Files.isRegularFile(path) ? " " + Digest.ofBytes(Files.readAllBytes(path)) : ""));
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> idsOf(List<JsonNode> entries) {
        return entries.stream().map(entry -> entry.path("id").asString()).toList();
    }
}
