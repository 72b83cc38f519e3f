package dev.bookonce.tests.books;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.custom;
import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.tests.world.OnShopify;
import dev.bookonce.tests.world.StoredRows;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The local table refuses what DynamoDB would: a row over 400 KB, or a transaction over 100 items or 4 MB. */
class LargeOrdersTest extends OnShopify {
    private static final int LINES = 1000;

    @Test
    void aThousandLinesWithThreeThousandSalesAndTitlesThatDoNotCompressBookWhole() {
        var random = new Random(1);
        List<String> titles = Stream.generate(
                        () -> new String(random.ints(255, 0x4E00, 0x9FA0).toArray(), 0, 255))
                .limit(LINES)
                .toList();
        var order = shop.place(basket(IntStream.range(0, LINES)
                                .mapToObj(
                                        line -> item("SKU-" + line, 1, "10.00").titled(titles.get(line)))
                                .toList())
                        .taxed("VAT", "0.2"))
                .pay();
        order.edit(edit -> IntStream.range(0, LINES).forEach(line -> edit.discount("SKU-" + line, "1.00")));
        loseWebhooks();
        world.sweep();

        assertThat(books.documents()).containsExactly("INV-000001 12000.00", "CN-000001 1200.00");
        assertThat(books.stock()).hasSize(LINES);
        assertThat(new StoredRows(shop.domain())
                        .feed().stream(world.ports().table()).filter(row -> row.hasNonNull("lines")))
                .as("the documents whose lines are in the bucket")
                .hasSize(2);

        order.note("Changed afterwards");
        sync();

        assertThat(books.data(".*issued|document.updated"))
                .hasSize(4)
                .allSatisfy(document -> assertThat(document.path("lines")
                                .valueStream()
                                .map(line -> line.path("title").asString())
                                .toList())
                        .isEqualTo(titles));
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aThousandLinesRefundedOneAtATimeBookWhole() {
        var order = placeLines(LINES);
        IntStream.range(0, LINES).forEach(line -> order.quietly().refund("SKU-" + line, 1));
        loseWebhooks();
        world.sweep();

        assertThat(books.status(order))
                .as("%s", books.order(order).path("reason"))
                .isEqualTo("booked");
        assertThat(books.documents()).hasSize(LINES + 1).endsWith("CN-001000 1.00");
    }

    @Test
    void anOrderWithTooManyLinesIsHeldAsSoonAsThatIsKnown() {
        var order = placeLines(6000);

        assertThat(callsToRead(order)).hasSizeLessThanOrEqualTo(1 + 2500 / 250).containsOnly("Order", "MoreLineItems");
        assertThat(books.holdKeys(order)).containsExactly("too-large");
        assertThat(books.order(order).path("reason").asString()).contains("more than 2500 lines");
    }

    @Test
    void salesAreCountedAcrossAllAgreementsAndNoneIsReadBeyondTheLimit() {
        var order = placeLines(500);
        IntStream.range(0, 20)
                .forEach(edits -> order.quietly()
                        .edit(edit -> IntStream.range(0, 500).forEach(line -> edit.discount("SKU-" + line, "0.01"))));

        // There are 20,500, which take 82 pages.
        assertThat(callsToRead(order)).filteredOn("MoreSales"::equals).hasSizeLessThanOrEqualTo(10_000 / 250);
        assertThat(books.holdKeys(order)).containsExactly("too-large");
        assertThat(books.order(order).path("reason").asString()).contains("more than 10000 sales");
    }

    @Test
    void anOrderWithAsManyLinesAsAreAllowedIsBooked() {
        var order = shop.place(IntStream.range(0, 2500)
                        .mapToObj(line -> custom("Part " + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();

        callsToRead(order);

        assertThat(books.documents()).containsExactly("INV-000001 2500.00");
    }

    private PracticeOrder placeLines(int lines) {
        return shop.place(IntStream.range(0, lines)
                        .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();
    }

    private List<String> callsToRead(PracticeOrder order) {
        books.call("POST", "/orders/" + order.id() + "/retry", "").ok();
        world.process();
        return shop.api().calls().stream()
                .map(call -> call.operation())
                .filter(name -> name.matches("Order|More.*"))
                .toList();
    }
}
