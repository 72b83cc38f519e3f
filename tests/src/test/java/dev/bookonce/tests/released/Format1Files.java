package dev.bookonce.tests.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.feed.FeedHead;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.platform.Gzip;
import dev.bookonce.platform.Vault;
import dev.bookonce.queue.Queue;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Table;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.World;
import dev.bookonce.tests.world.WorldPorts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import tools.jackson.databind.JsonNode;

/** The books of {@code format-1}, for tests in a world of their own. */
public final class Format1Files {
    private static final Path FOLDER = ReleasedStore.FORMAT_1.folder();

    private Format1Files() {}

    /** Gives a shop the books that acme had, under ids of its own. */
    public static void copyBooksTo(String domain, WorldPorts ports) throws IOException {
        for (JsonNode row : ReleasedStore.FORMAT_1.read("rows")) {
            String partition = row.path("pk").asString();
            if (partition.matches("acme.myshopify.com#(feed|orders)")
                    || (partition.startsWith("acme")
                            && row.path("sk").asString().equals(FeedHead.SORT_KEY))) {
                String body = row.path("body")
                        .asString()
                        .replace("\"acme.myshopify.com", "\"" + domain)
                        .replace("\"entry_", "\"entry_" + domain);
                ports.table()
                        .write(new Write.Put(
                                new Row(
                                        new Key(
                                                partition.replace("acme.myshopify.com", domain),
                                                row.path("sk").asString()),
                                        1,
                                        1,
                                        body,
                                        null),
                                new Condition.None()));
            }
        }
        try (Stream<Path> paths = Files.walk(FOLDER.resolve("bucket/lines"))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                ports.blobs().put(FOLDER.resolve("bucket").relativize(file).toString(), Files.readAllBytes(file));
            }
        }
    }
}
