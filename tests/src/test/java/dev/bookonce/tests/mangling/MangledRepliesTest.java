package dev.bookonce.tests.mangling;

import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.lambda.Features;
import dev.bookonce.queue.Message;
import dev.bookonce.runtime.Http;
import dev.bookonce.shops.Shop;
import dev.bookonce.storefront.Bookmark;
import dev.bookonce.storefront.Ids;
import dev.bookonce.storefront.NotNow;
import dev.bookonce.storefront.OrderAnswer;
import dev.bookonce.storefront.ShopAnswer;
import dev.bookonce.storefront.ShopApi;
import dev.bookonce.storefront.Urgency;
import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.histories.OrderHistory;
import dev.bookonce.tests.world.Network;
import dev.bookonce.tests.world.OnShopify;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Replies that Shopify should never give. The time-out is there to turn a hang into a failure. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class MangledRepliesTest extends OnShopify {
    private static final int ROUNDS = Integer.getInteger("mangling.rounds", 1000);
    private static final int ORDERS = 30;

    private final Dice dice = new Dice(1);
    private final Mangler mangler = new Mangler(dice);

    @Test
    void anOrderIsReadAsItselfOrNotAtAll() {
        List<String> ids = trade(0);
        mangleReplies(request -> dice.percent(70));

        assertSomeSucceedAndTheRestAreTrouble(2 * ROUNDS, () -> {
            String id = dice.oneOf(ids);
            OrderAnswer answer = api().order(new ShopApi.Wanted(id, null));
            if (answer instanceof OrderAnswer.Found found) {
                assertThat(found.order().id()).isEqualTo(id);
            }
            return answer instanceof NotNow why ? ShopAnswer.withheld(why) : ShopAnswer.DONE;
        });
    }

    @Test
    void aListingEndsAndListsOnlyWhatCouldBeAnOrder() {
        shop.place(item("MUG", 1, "25.00")).pay().fulfil().refund("MUG", 1);
        shop.place(item("CAP", 1, "10.00"));
        mangleReplies(request -> true);

        assertSomeSucceedAndTheRestAreTrouble(
                2 * ROUNDS,
                () -> api().changed(Bookmark.at(Instant.EPOCH)).map(page -> {
                    assertThat(page.orders())
                            .allMatch(listed -> Ids.parse(listed.id()).isPresent());
                    assertThat(Json.read(Json.write(page.bookmark()), Bookmark.class))
                            .isEqualTo(page.bookmark());
                    return page;
                }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"client credentials", "refresh token"})
    void aTokenThatIsUsedIsFitForAHeader(String grant) {

        mangleReplies(request -> {
            assertThat(request.headers().values()).allMatch(value -> value.matches("[!-~]+"));
            return request.url().getPath().endsWith("access_token");
        });

        assertSomeSucceedAndTheRestAreTrouble(ROUNDS / 2, () -> {
            useCredentials(
                    grant.equals("refresh token")
                            ? shop.access().issueExpiringToken().refreshToken()
                            : null);
            return api().profile()
                    .map(profile -> assertThat(profile.missingRights()).hasSize(0));
        });
    }

    /** Each order is read many times, so a spoiled reply also meets books that were made from another. */
    @Test
    void theProcessorAndTheReconcilerNeverFail() {
        for (int first = 0; first < ROUNDS / 10; first += ORDERS) {
            List<String> ids = trade(first);
            mangleReplies(request -> dice.percent(70));
            for (int round = 0; round < 10 * ORDERS; round++) {
                world.pass(Duration.ofSeconds(1));
                var recheck = new Message.Recheck(
                        shop.domain(),
                        dice.oneOf(ids),
                        Message.Recheck.Reason.RETRY,
                        world.ports().now(),
                        null);
                world.ports().orders().send(recheck.envelope());
                world.process();
            }
            world.pass(Duration.ofDays(1));
            world.sweep();
        }

        assertThat(world.logged("process.failed")).isEmpty();
        assertThat(world.logged("reconcile.failed")).isEmpty();
        assertThat(world.ports().deadLetters().count()).isZero();
        assertThat(books.documents()).isNotEmpty();
    }

    private List<String> trade(int firstSeed) {
        return IntStream.range(firstSeed, firstSeed + ORDERS)
                .mapToObj(seed -> OrderHistory.random(seed).playOn(shop).id())
                .toList();
    }

    private void mangleReplies(Predicate<Http.Request> chosen) {
        Http honest = Network.to(shop);
        world.ports().http().serve(shop.domain(), request -> {
            var reply = (Http.Reply) honest.send(request);
            return chosen.test(request)
                    ? new Http.Reply(
                            reply.status(),
                            Map.of(),
                            new String(mangler.any(reply.body().getBytes(UTF_8)), UTF_8))
                    : reply;
        });
    }

    private void useCredentials(String refreshToken) {
        configure(settings -> settings.put("clientId", shop.access().clientId())
                .put("clientSecret", shop.access().clientSecret())
                .put("refreshToken", refreshToken)
                .remove("accessToken"));
    }

    /** With nothing remembered of earlier replies. */
    private ShopApi api() {
        Shop connected =
                new Features(world.ports()).shops().current(shop.domain()).orElseThrow();
        return new Features(world.ports())
                .storefronts()
                .api(connected.settings(), Urgency.ATTENDED, world.ports().now().plusSeconds(60));
    }

    private static void assertSomeSucceedAndTheRestAreTrouble(int rounds, Supplier<ShopAnswer<?>> call) {
        int troubles = (int) Stream.generate(call)
                .limit(rounds)
                .filter(answer -> answer.notNow().isPresent())
                .count();
        assertThat(troubles).isBetween(rounds / 10, rounds - rounds / 20);
    }
}
