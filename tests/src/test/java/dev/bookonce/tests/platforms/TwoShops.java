package dev.bookonce.tests.platforms;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.SignedWebhook;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.TestClock;
import dev.bookonce.tests.world.World;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A world of its own with two shops on one platform. Trouble comes to {@link #north}, and must not reach {@link #south}. */
final class TwoShops {
    private static final int MOST_SWEEPS = 6;
    private static final int MORE_THAN_A_PAGE = 105;

    final World world;
    final LivedInShop north;
    final LivedInShop south;

    private final PracticePlatform platform;
    private final Instant opened;

    /** @param northShop opens the north shop, on the world's clock */
    TwoShops(PracticePlatform platform, Function<TestClock, PracticeShop> northShop, Path directory) {
        this.platform = platform;
        world = new World(directory);
        north = new LivedInShop(world, platform, northShop.apply(world.ports().clock()), "25.00");
        south = new LivedInShop(
                world, platform, platform.open("south", world.ports().clock()), "31.00");
        opened = world.ports().now();
    }

    /** Connects both shops, and lets the first sweep set them up. A platform may greet its new subscriptions. */
    TwoShops connect() {
        both().forEach(LivedInShop::connect);
        world.sweep();
        world.deliver(drainWebhooks());
        return this;
    }

    /** Places and changes the orders of both shops. Their webhooks are left waiting. */
    TwoShops trade() {
        both().forEach(LivedInShop::placeOrders);
        both().forEach(LivedInShop::changeOrders);
        return this;
    }

    /** The north shop sells more orders than its platform lists in one page. They are a minute apart, so that the sweep's overlap cannot hide a missed page. */
    TwoShops sellMoreThanAPage() {
        for (int sold = 0; sold < MORE_THAN_A_PAGE; sold++) {
            world.pass(Duration.ofMinutes(1));
            north.place(basket(item("MUG", 1, "10.00")).paid());
        }
        return this;
    }

    List<LivedInShop> both() {
        return List.of(north, south);
    }

    List<SignedWebhook> drainWebhooks() {
        return both().stream()
                .flatMap(each -> each.shop.drainWebhooks().stream())
                .toList();
    }

    TwoShops loseWebhooks() {
        drainWebhooks();
        return this;
    }

    /** Delivers the webhooks and sweeps, which books all that has happened on any platform. */
    TwoShops catchUp() {
        world.deliver(drainWebhooks());
        world.sweep();
        return awaitSecondReads();
    }

    /** Gives what waits for a second read the time to have it. On a platform with a ledger nothing does. */
    TwoShops awaitSecondReads() {
        if (platform.overwritesOrders()) {
            world.sweep();
        }
        return this;
    }

    /** Connects the shops two days from now, so that only a back-fill finds what they have sold. */
    TwoShops connectLate() {
        loseWebhooks();
        world.pass(Duration.ofDays(2));
        connect();
        both().forEach(each -> assertThat(each.books.feed()).isEmpty());
        return this;
    }

    /** Asks for a back-fill of all that the shops have sold. The next sweep runs it. */
    TwoShops askForBackfills() {
        both().forEach(each -> each.books
                .call("POST", "/backfill", "{\"from\": \"" + opened + "\"}")
                .ok());
        return this;
    }

    void finishBackfills() {
        for (LivedInShop each : both()) {
            for (int sweeps = 0; sweeps < MOST_SWEEPS && backfillState(each).equals("running"); sweeps++) {
                world.sweep();
            }
            assertThat(backfillState(each))
                    .as("%s", each.books.get("/backfill"))
                    .isEqualTo("complete");
        }
        awaitSecondReads();
    }

    /** Runs an audit of that shop to its end, and returns the report. */
    JsonNode audit(LivedInShop shop) {
        world.pass(Duration.ofSeconds(1));
        shop.books.call("POST", "/audits", "").ok();
        for (int sweeps = 0; sweeps < MOST_SWEEPS && (sweeps == 0 || isAuditing(shop)); sweeps++) {
            world.sweep();
        }
        assertThat(isAuditing(shop)).as("the audit is still under way").isFalse();
        return shop.books.get("/audits").at("/items/0");
    }

    List<List<JsonNode>> feeds() {
        return both().stream().map(each -> each.books.feed()).toList();
    }

    /** Asserts that both shops' books agree with the shops' own accounts, and returns their documents. */
    List<List<String>> checkedDocuments() {
        List<BooksCheck> checks = both().stream().map(BooksCheck::new).toList();
        checks.forEach(BooksCheck::assertRight);
        return checks.stream().map(BooksCheck::documents).toList();
    }

    void assertBooksAreRight() {
        checkedDocuments();
    }

    private static String backfillState(LivedInShop shop) {
        return shop.books.get("/backfill").path("state").asString();
    }

    private static boolean isAuditing(LivedInShop shop) {
        return shop.books.get("/audits").hasNonNull("underWay");
    }
}
