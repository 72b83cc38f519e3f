package dev.bookonce.tests.api;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.runtime.Logs;
import dev.bookonce.stats.Tally;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tally as it is deployed: it fetches the logs, a minute at a time. */
class TallyTest extends OnShopify {
    private final List<Logs.Line> logged = new ArrayList<>();

    @BeforeEach
    void start() {
        assertThat(catchUp()).isZero();
    }

    @Test
    void aMinuteIsCountedOnceItsLinesHaveHadTimeToArrive() {
        Delivery paid = shop.delivery(shop.place(item("MUG", 1, "10.00")).pay(), Topic.ORDERS_PAID);
        world.deliver(paid, paid);

        world.pass(Duration.ofSeconds(119));
        assertThat(catchUp()).isZero();
        world.pass(Duration.ofSeconds(1));
        assertThat(catchUp()).isEqualTo(3);
        world.pass(Duration.ofMinutes(5));
        assertThat(catchUp()).isZero();

        assertThat(counts()).isEqualTo("2 0 0.5000");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 150, 301, 302})
    void aRunThatIsKilledAfterAnyWriteCountsNothingTwice(int write) {
        for (int order = 0; order < 150; order++) {
            world.deliver(shop.delivery(shop.place(item("MUG", 1, "10.00")), Topic.ORDERS_CREATE));
        }
        world.pass(Duration.ofMinutes(2));
        var left = new AtomicInteger(write);
        world.ports().table().onceAfter(writes -> left.decrementAndGet() == 0, () -> {
            throw new IllegalStateException("killed");
        });

        assertThatThrownBy(this::catchUp).hasMessage("killed");
        catchUp();

        assertThat(counts()).isEqualTo("150 0 0.0000");
        assertThat(books.get("").at("/deliveries/outcomes/applied").asInt()).isEqualTo(150);
    }

    @Test
    void onlyAWrongSignatureForOneOfOurShopsIsCountedAsRefused() {
        for (String domain : List.of(shop.domain(), shop.domain(), "nobody.myshopify.com")) {
            world.post(Map.of("x-shopify-shop-domain", domain, "x-shopify-hmac-sha256", "wrong"), new byte[1]);
        }
        world.pass(Duration.ofMinutes(2));

        catchUp();

        assertThat(counts()).isEqualTo("0 2 0.0000");
    }

    @Test
    void afterALongPauseItGoesBackOneDay() {
        world.pass(Duration.ofDays(30));
        var asked = new ArrayList<Instant>();

        new Tally(
                        world.ports().table(),
                        (from, before) -> {
                            asked.add(from);
                            return List.of();
                        },
                        world.ports().clock())
                .catchUp();

        assertThat(asked)
                .startsWith(world.ports().now().minus(Duration.ofDays(1)))
                .hasSize(24 * 60 - 1);
    }

    /** Lines are stamped with the start of the test, and come in no order. */
    private int catchUp() {
        List<String> log = world.ports().log();
        Instant start = books.get("")
                .path("addedAt")
                .stringValueOpt()
                .map(Instant::parse)
                .orElseThrow();
        IntStream.range(logged.size(), log.size())
                .forEach(line -> logged.add(new Logs.Line("line-" + line, start, log.get(line))));
        Collections.reverse(logged);
        return new Tally(
                        world.ports().table(),
                        (from, before) -> from.equals(start) ? logged : List.of(),
                        world.ports().clock())
                .catchUp();
    }

    private String counts() {
        return fields(books.get("").path("deliveries"), "accepted", "refused", "duplicateRate");
    }
}
