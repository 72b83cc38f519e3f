package dev.bookonce.tests.platforms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.PracticeShop;
import dev.bookonce.tests.histories.CommonTrade;
import dev.bookonce.tests.world.GermanShop;
import dev.bookonce.tests.world.PracticePlatform;
import dev.bookonce.tests.world.ShopBooks;
import dev.bookonce.tests.world.World;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The same trade gives the same totals, tax by class, payments and stock on every platform. */
class SameTradeTest {
    /** PrestaShop gives a voucher as one sum. Its tax shows how it is split to a cent or two, which is this much net between two rates. */
    private static final BigDecimal SPLIT_OF_A_VOUCHER = new BigDecimal("0.20");

    /** Documents and payments are netted, since how many there are depends on the platform. */
    private record Sums(
            Map<String, BigDecimal> exact,
            Map<String, BigDecimal> byTaxClass,
            List<String> stock,
            boolean discounted) {}

    @TempDir
    Path directory;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 25));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPlatformBooksWhatShopifyDoes(long seed) {
        Sums wanted = sums(PracticePlatform.SHOPIFY, seed);
        for (PracticePlatform platform : EnumSet.complementOf(EnumSet.of(PracticePlatform.SHOPIFY))) {
            Sums booked = sums(platform, seed);
            BigDecimal rounding = platform == PracticePlatform.PRESTASHOP && booked.discounted()
                    ? SPLIT_OF_A_VOUCHER
                    : BigDecimal.ZERO;

            assertThat(booked.exact()).as("totals on %s", platform).isEqualTo(wanted.exact());
            assertThat(booked.stock()).as("stock on %s", platform).containsExactlyInAnyOrderElementsOf(wanted.stock());
            assertThat(booked.byTaxClass())
                    .as("tax on %s", platform)
                    .containsOnlyKeys(wanted.byTaxClass().keySet())
                    .allSatisfy((key, amount) -> assertThat(amount)
                            .as(key)
                            .isCloseTo(wanted.byTaxClass().get(key), within(rounding)));
        }
    }

    private Sums sums(PracticePlatform platform, long seed) {
        var world = new World(directory.resolve(platform.name()));
        PracticeShop shop = world.serve(platform.open("same", world.ports().clock()));
        GermanShop.move(shop);
        ShopBooks books = world.connect(shop, GermanShop::nameTheSeller);
        world.sweep();
        PracticeOrder order = CommonTrade.play(seed, shop, () -> {
            world.deliver(shop.drainWebhooks());
            world.sweep();
            world.sweep();
        });
        assertThat(books.holdKeys(order)).as("holds on %s", platform).isEmpty();

        var exact = new TreeMap<String, BigDecimal>();
        var byTaxClass = new TreeMap<String, BigDecimal>();
        for (JsonNode document : books.issued()) {
            boolean credit = document.path("kind").asString().equals("credit_note");
            Stream.of("total", "tax").forEach(field -> add(exact, field, document.path(field), credit));
            for (JsonNode row : Stream.of("taxes", "untaxed")
                    .flatMap(list -> document.required(list).valueStream())
                    .toList()) {
                Stream.of("net", "amount")
                        .forEach(field -> add(
                                byTaxClass,
                                row.required("taxClass").asString() + " " + ShopBooks.fields(row, "owedIn", "rate")
                                        + " " + field,
                                row.required(field),
                                credit));
            }
        }
        books.data("payment.recorded")
                .forEach(payment -> add(exact, payment.path("kind").asString(), payment.path("amount"), false));
        return new Sums(
                exact,
                byTaxClass,
                books.stock(),
                books.issued().stream()
                        .flatMap(document -> document.findValuesAsString("discount").stream())
                        .anyMatch(discount -> new BigDecimal(discount).signum() != 0));
    }

    private static void add(Map<String, BigDecimal> sums, String key, JsonNode amount, boolean credit) {
        var value = new BigDecimal(amount.asString());
        sums.merge(key, credit ? value.negate() : value, BigDecimal::add);
    }
}
