package dev.bookonce.tests.odoo;

import static dev.bookonce.tests.world.ShopBooks.fields;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.settings.Series;
import dev.bookonce.practice.Basket;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.practice.state.Address;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.histories.Dice;
import dev.bookonce.tests.histories.RandomTrade;
import dev.bookonce.tests.histories.VatTrade;
import dev.bookonce.tests.relay.Wire;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.ShopBooks;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A month of random trade goes in through a bad proxy, while the relay is killed and an accountant is at work. Then Odoo's own records are read. */
class OdooMonthTest extends WithOdoo {
    private static final List<String> IN_TURN = List.of("502 before", "502 after", "cut", "lost");

    private final Dice dice = new Dice(13);
    private final List<Long> onTerms = new ArrayList<>();
    private PracticeShopify trade;
    private ShopBooks tradeBooks;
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

    /** The statement has the payouts so far. A second shop sells on terms, and the accountant knows of each payment or cancellation first. */
    private void letTheAccountantWork() {
        accountant.matchAll(inOdoo.linesOn("assets.bank").stream());
        List<Long> contacts = inOdoo.linesOn("revenue").stream()
                .filter(line -> !line.at("/partner_id/1").asString().startsWith("Trade customer"))
                .map(line -> line.at("/partner_id/0").asLong())
                .distinct()
                .toList();
        if (contacts.size() > 1) {
            accountant.merge(contacts.get(0), contacts.get(1));
        }

        PracticeShopify main = shop;
        ShopBooks mainBooks = books;
        if (trade == null) {
            shop = trade = world.newShopify(domain());
            trade.currency(odoo.read("res.company", 1, "currency_id")
                    .at("/currency_id/1")
                    .asString());
            change(settings -> settings.put("invoiceOn", "created")
                    .putObject("invoiceSeries")
                    .put("prefix", "T-"));
            tradeBooks = books;
        }
        shop = trade;
        books = tradeBooks;
        sellOnTerms();
        shop = main;
        books = mainBooks;
    }

    private void sellOnTerms() {
        String name = "Trade customer " + onTerms.size();
        PracticeOrder order = shop.place(Basket.basket(Item.custom("Advice", 1, "250.00"))
                .contact(contact -> contact.withBilling(
                        new Address(name, null, "Way 1", null, "Salem", null, "97301", "US", "OR"))));
        book();
        String number = Series.number("T-", onTerms.size() + 1);
        switch (onTerms.size() % 3) {
            case 0 -> accountant.match(inOdoo.receivableOf(number), new BigDecimal("250.00"));
            case 1 -> accountant.registerPayment(inOdoo.move(number), "100.00");
            default -> accountant.credit(inOdoo.move(number));
        }
        order.pay("250.00", "manual");
        book();
        onTerms.add(inOdoo.move(number).at("/partner_id/0").asLong());
    }

    private BigDecimal balanceOf(long customer) {
        return OdooBooks.sum(inOdoo.linesOn("assets.receivable").stream()
                .filter(line -> line.at("/partner_id/0").asLong(0) == customer));
    }

    /** Odoo books the cost of goods with their invoice, so that must be there, and nothing be held. */
    private boolean isFinished(String orderId) {
        JsonNode order = books.get("/orders/" + orderId);
        return fields(order, "status").equals("booked")
                && books.feed().stream()
                        .anyMatch(entry -> fields(entry, "type", "orderId").equals("invoice.issued " + orderId));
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
                    letTheAccountantWork();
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
        letTheAccountantWork();
        assertOdooHasTheBooks();
        accountant.assertThatTheBankEqualsTheStatement();
        assertThat(inOdoo.linesOn("assets.bank"))
                .isNotEmpty()
                .allMatch(line -> line.path("reconciled").asBoolean());
        assertThat(inOdoo.assertStockHasItsValue(books.feed(), this::isFinished))
                .isGreaterThan(5);
        assertThat(onTerms)
                .hasSize(6)
                .allSatisfy(customer -> assertThat(balanceOf(customer)).isZero());
        assertThat(audit())
                .noneMatch(finding -> finding.startsWith("destination_differs") || finding.startsWith("unchecked"));
    }

    @Test
    void onTheGenericChart() throws IOException {
        tradeThroughTheProxy(RealOdoo.generic(), () -> {});
    }

    @Test
    void onTheGermanChartWhoseReturnThenEqualsOurs() throws IOException {
        GermanShop.move(shop);
        tradeThroughTheProxy(
                RealOdoo.german(),
                () -> LongStream.rangeClosed(1, 6)
                        .forEach(seed -> VatTrade.play(seed, shop, () -> world.pass(Duration.ofMinutes(2)))));

        inOdoo.assertHasTheGermanReturn(books.feed(), report(ALL_TIME));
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
