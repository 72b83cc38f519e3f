package dev.bookonce.tests.api;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.OnShopify;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProjectionTest extends OnShopify {
    private static boolean projects(List<Write> writes) {
        return writes.get(0).key().sort().equals("projected");
    }

    @Test
    void balancesAreRightForAThousandSkusAfterCrashesAndARaceBetweenProjectors() {
        shop.place(basket(IntStream.range(0, 1000)
                        .mapToObj(i -> item("SKU-" + i, 3, "1.00"))
                        .toList()))
                .fulfil("SKU-7", 2);
        world.sweep();
        Runnable crash = () -> {
            throw new IllegalStateException("killed");
        };
        world.ports().table().onceAfter(ProjectionTest::projects, crash);
        assertThat(books.call("GET", "/stock", "").status()).isEqualTo(500);
        world.ports().table().onceBefore(ProjectionTest::projects, crash);
        assertThat(books.call("GET", "/stock", "").status()).isEqualTo(500);
        world.ports().table().onceBefore(ProjectionTest::projects, books::stock);

        assertThat(books.stock())
                .hasSize(1000)
                .filteredOn(balance -> !balance.endsWith(" 3 0"))
                .containsExactly("SKU-7 1 -2");
        assertThat(world.ports().table().refusals()).isEqualTo(1);
        assertThat(books.get("/stock").path("asOf").asInt())
                .isEqualTo(books.feed().size());
    }

    @Test
    void aBalanceIsKeptByLocationAndAlsoForAVariantWithNoSkuOrAVeryLongOne() {
        String longSku = "長".repeat(400);
        shop.place(item("MUG", 5, "1.00"), item("CAP", 1, "1.00").withoutSku(), item(longSku, 2, "1.00"))
                .fulfil("MUG", 1, "1001")
                .fulfil("MUG", 2, "1002");
        sync();

        assertThat(books.stock()).containsExactly("MUG 2 -3", longSku + " 2 0", "1 0");
        assertThat(books.get("/stock").at("/items/0/locations"))
                .map(at -> fields(at, "locationId", "reserved", "onHand"))
                .containsExactly("1001 0 -1", "1002 0 -2", "2 0");
    }

    @Test
    void aPeriodHasTheEntriesDatedInItWheneverTheyWereBooked() {
        world.ports().clock().advanceTo("2026-01-31T23:30:00-05:00");
        shop.place(item("MUG", 1, "31.00")).pay();
        List<Delivery> late = shop.webhooks().drain();
        for (String day : List.of("02-01", "03-01")) {
            world.ports().clock().advanceTo("2026-" + day + "T00:30:00-05:00");
            shop.place(item("MUG", 1, day.replace('-', '.'))).pay();
            sync();
        }
        world.deliver(late);

        assertThat(invoices("2026-01-01", "2026-01-31")).containsExactly("31.00");
        assertThat(invoices("2026-01-31", "2026-02-01")).containsExactly("2.01", "31.00");
        assertThat(invoices("2026-02-02", "2026-02-28")).isEmpty();
        assertThat(invoices("9999-12-01", "9999-12-31")).isEmpty();
        assertThat(books.call("GET", "/entries?from=-999999999-01-01&to=-999999999-01-31", "")
                        .status())
                .isEqualTo(400);
    }

    private List<String> invoices(String from, String to) {
        return books.get("/entries?from=" + from + "&to=" + to)
                .path("items")
                .valueStream()
                .flatMap(entry -> entry.at("/data/total").stringValueOpt().stream())
                .toList();
    }
}
