package dev.bookonce.tests.odoo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.platform.Http;
import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.histories.RandomTrade;
import dev.bookonce.tests.histories.VatTrade;
import dev.bookonce.tests.relay.Wire;
import dev.bookonce.tests.world.GermanShop;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A month of random trade goes in through a bad proxy, while the relay is killed. Then Odoo's own records are read. */
class OdooMonthTest extends WithOdoo {
    private static final List<String> IN_TURN = List.of("502 before", "502 after", "cut", "lost");

    private final Dice dice = new Dice(13);
    private final AtomicInteger soFar = new AtomicInteger();
    private final Map<String, Integer> mishaps = new ConcurrentHashMap<>();

    /** The dice are thrown for the calls that write, since a batch of some thirty calls would otherwise never get through. */
    private void proxy(Wire.Request request, OutputStream out) throws IOException {
        String path = request.line().split(" ", -1)[1];
        String mishap = dice.percent(path.matches(".*(_read|_get)") ? 1 : 8)
                ? IN_TURN.get(soFar.getAndIncrement() % IN_TURN.size())
                : "none";
        mishaps.merge(mishap, 1, Integer::sum);
        HttpResponse<byte[]> reply =
                mishap.equals("502 before") ? null : odoo.post(path, odoo.key(), odoo.database(), request.body());
        if (mishap.startsWith("502")) {
            out.write("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
            return;
        }
        if (!mishap.equals("lost")) {
            out.write(("HTTP/1.1 " + reply.statusCode() + " \r\nContent-Length: " + reply.body().length + "\r\n\r\n")
                    .getBytes(UTF_8));
            out.write(reply.body(), 0, reply.body().length / (mishap.equals("cut") ? 2 : 1));
        }
        if (!mishap.equals("none")) {
            out.close();
        }
    }

    private void tradeThroughTheProxy(RealOdoo server, Runnable afterTheMonth) throws IOException {
        try (var proxy = new Wire(this::proxy)) {
            feed(server, settings -> destinationIn(settings).put("url", proxy.url()));
            route(request -> {
                Http.Result result = HTTP.send(request);
                if (dice.percent(1)) {
                    mishaps.merge("killed", 1, Integer::sum);
                    throw new Killed();
                }
                return result;
            });
            RandomTrade.play(7, 30, 30, shop, world.ports().clock(), day -> {
                sync();
                if (day % 6 == 0) {
                    deliverAll();
                }
            });
            afterTheMonth.run();
            book();
            route(HTTP);
            change(settings -> {});
            world.sweep();
            deliverAll();
        }

        assertThat(mishaps).containsKeys("502 before", "502 after", "cut", "lost", "killed");
        assertThat(books.issued())
                .anyMatch(document -> !document.path("currency").equals(document.path("shopCurrency")));
        assertThat(books.data("payout.*")).isNotEmpty();
        assertOdooHasTheBooks();
        assertThat(audit())
                .noneMatch(finding -> finding.startsWith("destination_differs") || finding.startsWith("unchecked"));
    }

    @Test
    void onTheGenericChart() throws IOException {
        tradeThroughTheProxy(RealOdoo.generic(), () -> {});
    }

    @Test
    void onTheGermanChartWhereDomesticVatLandsOnTheCompanysOwnTaxes() throws IOException {
        GermanShop.move(shop);
        tradeThroughTheProxy(
                RealOdoo.german(),
                () -> LongStream.rangeClosed(1, 6)
                        .forEach(seed -> VatTrade.play(seed, shop, () -> world.pass(Duration.ofMinutes(2)))));

        JsonNode accounts = report(ALL_TIME).path("trialBalance");
        Map.of("19", "1776", "7", "1771").forEach((rate, code) -> {
            BigDecimal ours = accounts.valueStream()
                    .filter(row -> row.path("ownAccount").asString().equals("liabilities:tax:DE:" + rate))
                    .map(row -> OdooBooks.amount(row, "closing"))
                    .findFirst()
                    .orElseThrow();
            assertThat(inOdoo.lines().stream()
                            .filter(line -> line.path("account_code").asString().equals(code))
                            .map(line -> OdooBooks.amount(line, "balance"))
                            .reduce(BigDecimal::add))
                    .contains(ours);
        });
    }
}
