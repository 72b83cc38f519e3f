package dev.bookonce.tests.delivery;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.world.InAWorld;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An order that cannot be booked ends on the held list, and never only in the dead-letter queue. */
class LastingFailuresTest extends InAWorld {

    @Test
    void anOrderWhoseRowsWouldNotFitIsHeldWithNothingBooked() {
        var random = new Random(1);
        var order = shop.place(basket(Stream.generate(() -> item(
                                random.ints(255, 'a', 'z')
                                        .mapToObj(Character::toString)
                                        .collect(joining()),
                                1,
                                "1.00"))
                        .limit(2400)
                        .toList()))
                .pay();
        loseWebhooks();
        world.sweep();

        assertThat(books.get("/search?q=1001").findValuesAsString("key")).containsExactly("too-large");
        assertThat(books.feed()).isEmpty();
        assertThat(world.ports().orders().count()).isZero();

        books.resolve(order, "too-large", "dismiss").ok();
        world.process();
        assertThat(books.status(order)).isEqualTo("skipped");
    }

    @Test
    void anOrderThatKeepsFailingIsHeldAndBookedUnpromptedOnceTheCauseIsMended() {
        world.ports().table().breakWritesTo(key -> key.partition().endsWith("#documents"));
        var order = shop.place(item("MUG", 1, "25.00")).pay();
        sync();
        long deadLetters = world.ports().orders().count();
        world.sweep();

        assertThat(books.get("/orders?status=held").findValuesAsString("key")).containsExactly("failed");
        assertThat(books.resolve(order, "failed", "dismiss").status()).isEqualTo(400);
        assertThat(world.ports().orders().count()).isEqualTo(deadLetters);

        world.ports().table().breakWritesTo(key -> false);
        world.sweep();
        assertThat(books.status(order)).isEqualTo("booked");
        assertThat(books.documents()).containsExactly("INV-000001 25.00");
    }
}
