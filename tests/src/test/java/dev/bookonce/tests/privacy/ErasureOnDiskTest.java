package dev.bookonce.tests.privacy;

import static dev.bookonce.practice.Basket.basket;
import static dev.bookonce.practice.Item.item;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.local.queue.ErasureWatch;
import dev.bookonce.local.queue.TableQueue;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.practice.PracticeOrder;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.practice.shopify.webhooks.Topic;
import dev.bookonce.practice.state.Address;
import dev.bookonce.queue.Message;
import dev.bookonce.table.Cell;
import dev.bookonce.table.Key;
import dev.bookonce.tests.cli.OpenShop;
import dev.bookonce.tests.cli.RunningStack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What somebody finds who reads the bytes of a local stack's files. */
class ErasureOnDiskTest {
    private static final String EMAIL = "zebulon@example.com";

    @TempDir
    Path data;

    @Test
    void whileTheStackRunsNoFileKeepsAnErasedCustomer() {
        try (var stack = new RunningStack(data)) {
            OpenShop shop = stack.open("acme", settings -> settings.put("eraseBuyer", true));
            PracticeOrder order = shop.shopify()
                    .place(basket(item("MUG", 1, "10.00"))
                            .contact(contact -> contact.withEmail(EMAIL).withBilling(Address.of("Quillfeather"))))
                    .pay();
            shop.booked(order, 1);
            assertThat(bytes()).contains(EMAIL, "Quillfeather");
            Delivery request = shop.shopify().delivery(order, Topic.CUSTOMERS_REDACT);
            List<String> traces =
                    List.of(EMAIL, "Quillfeather", Base64.getEncoder().encodeToString(request.body()));

            shop.deliver(request);

            shop.await(order, found -> found.path("erased").asBoolean());
            RunningStack.await("the files to be scrubbed", () -> traces.stream().noneMatch(bytes()::contains));
            assertThat(bytes()).contains("INV-000001");
        }
    }

    @Test
    void copiesInTheFreeSpaceOfPagesGoTooEvenAfterARestart() throws SQLException {
        Path file = data.resolve("books.sqlite");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            SqliteTable table = SqliteTable.on(connection);
            table.scrub();
            // SQLite leaves such a copy only now and then, as it moves rows. This way it always does.
            statement.execute("PRAGMA secure_delete = OFF");
            var cell = new Cell<>(new Key("shop", "order"), String.class);
            table.write(cell.set(EMAIL.repeat(1000)));
            table.write(cell.set("erased"));
            table.scrub();
            assertThat(bytes()).contains(EMAIL);
            var queue = new ErasureWatch(new TableQueue(table, "orders", Clock.systemUTC()), table::noteErasure);
            queue.send(new Message.Erase("shop", "1", Instant.EPOCH, null).envelope());
            queue.finish(queue.receive(1, Duration.ZERO), Set.of());
        }

        try (SqliteTable table = SqliteTable.open(file)) {
            table.scrub();

            assertThat(bytes()).contains("erased").doesNotContain(EMAIL);
        }
    }

    private String bytes() {
        try (Stream<Path> files = Files.walk(data)) {
            var all = new StringBuilder();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
            return all.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
