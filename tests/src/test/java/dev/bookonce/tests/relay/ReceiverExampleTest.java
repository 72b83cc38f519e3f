package dev.bookonce.tests.relay;

import static dev.bookonce.practice.Item.item;
import static org.assertj.core.api.Assertions.assertThat;

import com.standardwebhooks.Webhook;
import dev.bookonce.runtime.Http;
import dev.bookonce.tests.world.InAWorld;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpHeaders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

/** Compiles the receiver in docs/feed.md, and runs it. */
class ReceiverExampleTest extends InAWorld {
    @TempDir
    Path work;

    private final SQLiteDataSource database = new SQLiteDataSource();
    private Object receiver;

    @Test
    void theReceiverInTheDocsAppliesEachEntryOnceAndRefusesForgeries() throws Exception {
        try (var classes = new URLClassLoader(new URL[] {work.toUri().toURL()})) {
            install(classes);
            var erp = new Erp();
            erp.answer(request -> {
                int status = receive(request.headers(), request.body());
                return erp.calls().size() % 2 == 1 ? new Http.NoReply("timed out") : Erp.status(status);
            });
            world.ports().http().serve("erp.example", erp);
            // The library checks the timestamp against the real time.
            world.ports().clock().advanceTo(Instant.now().toString());
            configure(settings ->
                    Erp.addTo(settings, "erp", "https://erp.example/in").put("idempotent", true));
            shop.place(item("MUG", 1, "10.00")).pay();
            shop.place(item("MUG", 1, "20.00").titled("Größe 🎁")).pay();
            sync();

            for (int turn = 0; turn < 7; turn++) {
                world.relay();
                world.pass(Duration.ofSeconds(2));
            }

            assertThat(erp.pushed()).containsExactly(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6);
            Http.Request first = erp.calls().get(0);
            assertThat(receive(first.headers(), first.body().replace("entry_", "forged_")))
                    .isEqualTo(401);
            try (var connection = database.getConnection();
                    var invoices = connection
                            .createStatement()
                            .executeQuery("SELECT group_concat(number || ' ' || total) FROM invoices")) {
                assertThat(invoices.getString(1)).isEqualTo("INV-000001 10.00,INV-000002 20.00");
            }
        }
    }

    private void install(ClassLoader classes) throws Exception {
        String source = Files.readString(Path.of("../docs/feed.md"))
                .split("```java", 2)[1]
                .split("```", 2)[0];
        Path file = Files.writeString(work.resolve("Receiver.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()))
                .isZero();
        database.setUrl("jdbc:sqlite:" + work.resolve("erp.sqlite").toUri());
        try (var connection = database.getConnection();
                var statement = connection.createStatement()) {
            statement.executeUpdate(source.split("Needs: ", 2)[1].split("\\*/", 2)[0]);
        }
        receiver = classes.loadClass("Receiver").getConstructors()[0].newInstance(new Webhook(Erp.SECRET), database);
    }

    private int receive(Map<String, String> headers, String body) {
        var named = new HashMap<String, List<String>>();
        headers.forEach((name, value) -> named.put(name, List.of(value)));
        try {
            return (int) receiver.getClass()
                    .getMethod("receive", HttpHeaders.class, String.class)
                    .invoke(receiver, HttpHeaders.of(named, (name, value) -> true), body);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The receiver failed", e);
        }
    }
}
