package dev.bookonce.tests.bench;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.feed.Payout;
import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.statements.StatementImport;
import dev.bookonce.contract.statements.StatementRow;
import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.practice.shopify.PracticeShopify;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A German shop's January, booked through the real handlers: orders of every size and country, refunds, payouts and a gateway's statements. */
final class TradingShop {
    static final String MONTH = "2026-01";

    private static final List<String> COUNTRIES = List.of("DE", "DE", "DE", "FR", "AT");
    private static final int AT_ONCE = 100;

    final World world;
    final ShopBooks books;
    final List<PracticeOrder> orders = new ArrayList<>();

    /** The latest. Only Shopify has any. */
    String payout = "1";

    private final PracticeShop shop;
    private final Random random = new Random(1);

    TradingShop(World world, PracticePlatform platform) {
        this.world = world;
        world.ports().clock().advanceTo(MONTH + "-02T08:00:00Z");
        shop = world.serve(platform.open("acme", world.ports().clock()));
        GermanShop.move(shop);
        if (shop instanceof PracticeShopify shopify) {
            shopify.api().limitRate(100_000_000, 100_000_000);
        }
        books = world.connect(shop, settings -> {
            GermanShop.nameTheSeller(settings.put("chart", "skr03"));
            settings.withObject("seller").put("oss", true);
        });
        books.call("POST", "/audits", "").ok();
        world.sweep();
    }

    void tradeUpTo(int count) {
        while (orders.size() < count) {
            var withPayPal = new ArrayList<PracticeOrder>();
            IntStream.range(0, AT_ONCE).forEach(i -> sell().ifPresent(withPayPal::add));
            world.deliver(shop.drainWebhooks());
            world.sweep();
            if (shop instanceof PracticeShopify shopify) {
                payout = shopify.payments().payOut();
            }
            List<StatementRow> rows =
                    withPayPal.stream().map(this::onTheStatement).toList();
            books.call("POST", "/statements", Json.write(StatementImport.of("paypal", rows)))
                    .ok();
            world.pass(Duration.ofMinutes(10));
        }
        world.sweep();
        world.sweep();
        world.tally();
        world.relay();
        assertThat(books.get("/search?q=INV-%06d".formatted(count * 9 / 10)).path("items"))
                .hasSize(1);
    }

    /** One row in seven is of another shop's. */
    private StatementRow onTheStatement(PracticeOrder order) {
        JsonNode booked = books.order(order);
        LocalDate day = LocalDate.ofInstant(world.ports().now(), ZoneOffset.UTC);
        return StatementRow.of(
                        "P" + order.id(),
                        day,
                        Payout.Kind.CHARGE,
                        "EUR",
                        new BigDecimal(booked.path("shopifyTotal").asString()),
                        new BigDecimal("0.35"))
                .withReference(
                        random.nextInt(7) == 0
                                ? "Of another shop"
                                : booked.path("name").asString());
    }

    /** Returns the order if it was paid with PayPal. */
    private Optional<PracticeOrder> sell() {
        String country = COUNTRIES.get(random.nextInt(COUNTRIES.size()));
        Item[] items = random.ints(0, 300)
                .distinct()
                .limit(1 + random.nextInt(5))
                .mapToObj(sku -> item("SKU-" + sku, 2, (5 + sku % 60) + ".00"))
                .toArray(Item[]::new);
        PracticeOrder order =
                shop.place(GermanShop.to(country, items).taxed("MwSt", country.equals("DE") ? "0.19" : "0.2"));
        orders.add(order);
        world.pass(Duration.ofSeconds(1));
        BigDecimal total = order.account().balance();
        int fate = random.nextInt(20);
        if (fate == 0) {
            return Optional.empty();
        }
        if (fate > 6) {
            order.pay().fulfil();
            if (fate == 7) {
                order.refundAmount("3.00");
            }
            return Optional.empty();
        }
        order.pay(total.toPlainString(), "paypal");
        return Optional.of(order);
    }
}
