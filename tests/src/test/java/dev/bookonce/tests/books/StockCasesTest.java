package dev.bookonce.tests.books;

import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.practice.Item;
import dev.bookonce.practice.state.Refund.Restock;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Watching.class)
class StockCasesTest extends BooksCase {

    @Test
    void anUnpaidOrderThatIsCancelledLeavesNothing() {
        var order = shop.place(item("MUG", 2, "25.00"));
        then(order::cancel);

        assertThat(books.documents()).isEmpty();
        assertThat(books.moves())
                .isEqualTo(watching == Watching.STEP_BY_STEP ? List.of("MUG 2 0", "MUG -2 0") : List.of());
        assertThat(books.status(order)).isEqualTo("booked");
    }

    @Test
    void aCancelledOrdersRestockReleasesAndPutsNothingOnHand() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(order::cancel);

        assertThat(books.documents()).containsExactly("INV-000001 50.00", "CN-000001 50.00");
        assertThat(books.stock()).isEmpty();
        assertThat(books.moves()).allMatch(move -> move.endsWith(" 0"));
    }

    @Test
    void aRestockThatShowsTwiceCountsOnce() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(
                order::fulfil,
                () -> order.openReturn("MUG", 1).restock(),
                () -> order.lastReturn().refund().close());

        assertThat(books.stock()).containsExactly("MUG 0 -1");
    }

    @Test
    void whatIsNotRestockedStaysGone() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(
                order::fulfil,
                () -> order.openReturn("MUG", 1).discard(),
                () -> order.lastReturn().refund().close());

        assertThat(books.stock()).containsExactly("MUG 0 -2");
    }

    @Test
    void aRefundWithNoReturnRestocksByItsOwnLines() {
        var order = shop.place(item("MUG", 3, "25.00")).pay();
        then(
                order::fulfil,
                () -> order.refund(refund -> refund.units("MUG", 1, Restock.RETURN)),
                () -> order.refund(refund -> refund.units("MUG", 1, Restock.NO_RESTOCK)));

        assertThat(books.stock()).containsExactly("MUG 0 -2");
    }

    @Test
    void aCancelledFulfilmentIsReservedAgain() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(order::fulfil, order::cancelFulfilment);

        assertThat(books.stock()).containsExactly("MUG 2 0");
        assertThat(books.feed()).map(entry -> entry.path("id")).doesNotHaveDuplicates();
    }

    @Test
    void stockIsKeptByLocation() {
        var order = shop.place(item("MUG", 5, "25.00")).pay();
        then(
                () -> order.fulfil("MUG", 2, "11"),
                () -> order.fulfil("MUG", 1, "22"),
                () -> order.openReturn("MUG", 1).restockAt("33"));

        assertThat(books.get("/stock")
                        .at("/items/0/locations")
                        .valueStream()
                        .map(at -> fields(at, "locationId", "reserved", "onHand")))
                .containsExactly("11 0 -2", "22 0 -1", "33 0 1", "2 0");
    }

    @Test
    void anOpenReturnIsWatchedForARestockThatNoWebhookTells() {
        var order = shop.place(item("MUG", 2, "25.00")).pay();
        then(order::fulfil, () -> order.openReturn("MUG", 1));
        assertThat(books.status(order)).isEqualTo("waiting");

        order.quietly().lastReturn().restock();
        world.sweep();

        assertThat(books.stock()).containsExactly("MUG 0 -1");
    }

    @Test
    void aVariantWithNoSkuHasABalanceOfItsOwn() {
        shop.place(item("MUG", 2, "25.00").withoutSku());
        end();

        JsonNode balance = books.get("/stock").at("/items/0");
        assertThat(fields(balance, "sku", "reserved")).isEqualTo("2");
        assertThat(balance.path("variantId").asString()).matches("\\d+");
    }

    @Test
    void anOrderOfAThousandLinesBooksWhole() {
        var order = shop.place(IntStream.range(0, 1000)
                        .mapToObj(line -> item("SKU-" + line, 3, "1.00"))
                        .toArray(Item[]::new))
                .pay();
        then(
                order::fulfil,
                () -> order.edit(edit -> edit.add(item("MUG", 1, "5.00"))),
                () -> order.openReturn().restock().refund().close());

        assertThat(books.documents()).containsExactly("INV-000001 3000.00", "INV-000002 5.00", "CN-000001 3000.00");
        assertThat(books.lines("CN-000001")).hasSize(1000);
        assertThat(books.get("/stock").path("items")).hasSize(watching == Watching.STEP_BY_STEP ? 1001 : 1);
        assertThat(books.stock()).containsExactly("MUG 1 0");
    }

    @Test
    void anOrderOneLinePastAPageBooksWhole() {
        shop.place(IntStream.range(0, 251)
                        .mapToObj(line -> item("SKU-" + line, 1, "1.00"))
                        .toArray(Item[]::new))
                .pay();
        end();

        assertThat(books.documents()).containsExactly("INV-000001 251.00");
        assertThat(books.stock()).hasSize(251).allMatch(balance -> balance.endsWith(" 1 0"));
    }
}
