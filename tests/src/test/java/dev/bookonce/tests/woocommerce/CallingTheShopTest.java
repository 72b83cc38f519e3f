package dev.bookonce.tests.woocommerce;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.Network;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A WooCommerce shop is somebody's small server: it is called seldom, and whatever it answers is understood. */
class CallingTheShopTest extends OnWooCommerce {
    private PracticeOrder place() {
        return shop.place(item("MUG", 2, "25.00"), Item.shipping("4.90")).pay();
    }

    private void answer(UnaryOperator<Http.Reply> change) {
        world.ports()
                .http()
                .serve(
                        shop.domain(),
                        request -> change.apply((Http.Reply) Network.to(shop).send(request)));
    }

    @Test
    void aLiveOrderTakesOneCallAndOneMoreIfItHasRefunds() {
        place();
        sync();
        PracticeOrder order = place();
        assertThat(callsOf(this::sync)).isEqualTo(1);

        order.refund("MUG", 1);
        assertThat(callsOf(this::sync)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anIdleSweepTakesTwoCallsAlsoWhenTheLastChangeWasATrashing(boolean readOnly) {
        if (readOnly) {
            shop.api().key().makeReadOnly();
            shop.webhooks()
                    .subscriptions()
                    .forEach(webhook -> webhook.change(Json.object().put("status", "disabled")));
        }
        PracticeOrder order = place();
        world.sweep();
        shop.trash(order);
        world.sweep();

        assertThat(callsOf(world::sweep)).isEqualTo(2);
    }

    @Test
    void ordersThatShareOneSecondAreAllListedThoughSomeChangeMeanwhile() {
        List<PracticeOrder> orders = Stream.generate(this::place).limit(330).toList();
        loseWebhooks();
        var toChange = new ArrayDeque<>(orders.subList(0, 60));
        world.ports().http().serve(shop.domain(), request -> {
            if (request.url().getQuery().matches(".*offset=[1-9].*")) {
                IntStream.range(0, 20)
                        .forEach(any -> Optional.ofNullable(toChange.poll()).ifPresent(PracticeOrder::touch));
            }
            return Network.to(shop).send(request);
        });
        world.sweep();

        assertThat(toChange).isEmpty();
        assertThat(books.issued()).hasSize(330);
    }

    @Test
    void aSlowShopIsLeftToTheCatchUpWhichAsksForManyOrdersAtOnce() {
        answer(reply -> {
            world.pass(Duration.ofSeconds(4));
            return reply;
        });
        place();
        sync();
        world.runJobs();
        Stream.generate(this::place).limit(20).forEach(order -> {});

        long calls = callsOf(() -> {
            sync();
            world.runJobs();
            world.sweep();
        });

        assertThat(books.issued()).hasSize(21);
        assertThat(calls).isLessThan(15);
    }

    @Test
    void aShopThatAsksForAPauseGetsIt() {
        answer(reply -> new Http.Reply(429, Map.of("Retry-After", "20"), "Slow down"));
        place();
        sync();
        place();

        assertThat(callsOf(this::sync)).isZero();

        answer(reply -> reply);
        world.sweep();
        assertThat(books.issued()).hasSize(2);
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                arguments(
                        401,
                        "{\"code\":\"woocommerce_rest_cannot_view\"}",
                        "consumerKey is wrong or revoked",
                        "shop rotate"),
                arguments(
                        401,
                        "{\"code\":\"woocommerce_rest_authentication_error\"}",
                        "consumerSecret is wrong",
                        "shop rotate"),
                arguments(403, "{\"code\":\"woocommerce_rest_cannot_view\"}", "shop manager", "shop rotate"),
                arguments(401, "{\"code\":\"rest_login_required\"}", "REST API is blocked", "/wp-json/"),
                arguments(404, "{\"code\":\"rest_no_route\"}", "no WooCommerce REST API", "activate or update"),
                arguments(301, "", "redirects https://practice-shop.example to https://www.shop.example,", "Set url"),
                arguments(
                        200,
                        "<!DOCTYPE html><title>Just a moment</title>",
                        "HTML page (HTTP 200, Just a moment)",
                        "/wp-json/"),
                arguments(403, "<html><head><title>Blocked</title>", "firewall", "/wp-json/"),
                arguments(
                        200,
                        "<br />\n<b>Warning</b>:  Undefined array key in <b>/srv/x.php</b><br />\n[]",
                        "PHP warnings",
                        "WP_DEBUG_DISPLAY"),
                arguments(200, "[]<!-- cached -->", "not JSON", "turn them off"),
                arguments(502, "", "HTTP 502", "error log"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void aFailureIsNamedWithItsFixAndLosesNothing(int status, String body, String cause, String fix) {
        answer(reply -> new Http.Reply(
                status, Map.of("Location", "https://www.shop.example/index.php/wp-json/wc/v3/orders?x=1"), body));
        PracticeOrder order = place();
        sync();
        world.sweep();

        assertThat(books.check("key")).startsWith("false").contains(cause, fix);
        assertThat(books.order(order).path("reason").asString()).contains(cause);
        assertThat(books.get("").at("/connection/problem").asString()).contains(cause);
        assertThat(world.ports().log())
                .noneMatch(line -> line.contains(shop.api().key().secret()));

        answer(reply -> reply);
        world.sweep();
        assertThat(books.issued()).hasSize(1);
    }

    @Test
    void aVersionThatIsTooOldIsNamed() {
        answer(reply ->
                new Http.Reply(reply.status(), reply.headers(), reply.body().replace("10.9.1", "8.9.3")));

        assertThat(books.check("version")).startsWith("false").contains("8.9.3", "9.0 or later", "Update WooCommerce");
    }

    @Test
    void aByteOrderMarkBeforeTheJsonDoesNoHarm() {
        answer(reply -> new Http.Reply(reply.status(), reply.headers(), "\uFEFF" + reply.body()));
        place();
        sync();

        assertThat(books.issued()).hasSize(1);
    }

    @Test
    void anOrderOfFiveHundredLinesIsBookedAndShipped() {
        shop.place(Basket.basket(IntStream.range(0, 500)
                                .mapToObj(line -> item("ARTICLE-" + line, 2, "12.50")
                                        .titled("An article with a name of the usual length"))
                                .toList())
                        .taxed("VAT", "0.19"))
                .pay()
                .fulfil();
        sync();

        assertThat(books.documents()).containsExactly("INV-000001 14875.00");
        assertThat(books.moves()).hasSize(500);
    }

    @Test
    void anOrderWhoseReplyIsTooLargeIsHeldAndHoldsUpNoOther() {
        PracticeOrder large = place().note("large");
        place();
        loseWebhooks();
        answer(reply -> reply.body().contains("line_items") && reply.body().contains("large")
                ? new Http.Reply(200, Map.of(), " ".repeat(8 << 20))
                : reply);
        world.sweep();

        assertThat(books.order(large).path("reason").asString()).contains("larger than 8 MB");
        assertThat(books.issued()).hasSize(1);
    }
}
