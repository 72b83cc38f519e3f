package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static dev.bookonce.tests.world.ShopBooks.fields;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.queue.Bus;
import dev.bookonce.tests.world.InAWorld;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BusTest extends InAWorld {
    @Test
    void everyEntryGoesToTheBusWithoutItsPersonalData() {
        IntStream.range(0, 20).forEach(i -> shop.place(item("MUG", 1, "10.00")).pay());
        sync();

        world.relay();

        assertThat(world.ports().busEvents())
                .isEqualTo(books.feed().stream()
                        .map(entry -> {
                            entry.withObject("/data")
                                    .remove(List.of("buyer", "details", "customerId", "fiscalHash", "detailsHash"));
                            return new Bus.Event(entry.path("type").asString(), entry.toString());
                        })
                        .toList())
                .hasSize(60);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    @DisplayName("An entry that PutEvents fails inside a 200 is sent again, at once or later")
    void anEntryThatTheBusRefusesIsSentAgain(int times) {
        shop.place(item("MUG", 1, "10.00")).pay();
        sync();
        var refusals = new AtomicInteger(times);
        world.ports().busRefuses(event -> event.detail().contains("\"seq\":2,") && refusals.getAndDecrement() > 0);

        world.relay();
        assertThat(books.get("/destinations").at("/items/0/position").asInt()).isEqualTo(times == 1 ? 3 : 1);
        world.pass(Duration.ofMinutes(1));
        world.relay();

        assertThat(world.ports().busEvents())
                .map(event -> Json.MAPPER.readTree(event.detail()).path("seq").asInt())
                .containsOnly(1, 2, 3)
                .containsOnlyOnce(1, 2);
    }

    @Test
    void aDocumentTooLargeForTheBusGoesWithoutItsLines() {
        shop.place(basket(IntStream.range(0, 100)
                        .mapToObj(i -> item("SKU-" + i, 1, "1.00").titled("é".repeat(5000)))
                        .toList()))
                .pay();
        world.sweep();

        world.relay();

        assertThat(world.ports().busEvents())
                .hasSameSizeAs(books.feed())
                .filteredOn(event -> event.type().equals("invoice.issued"))
                .map(event ->
                        fields(Json.MAPPER.readTree(event.detail()).path("data"), "total", "linesOmitted", "lines"))
                .containsExactly("100.00 true");
    }
}
