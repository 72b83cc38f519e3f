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

/** Lays the files of {@code format-1} out as the release had them. It writes with none of today's stores, on purpose. */
public final class Format1Files {
    private static final Path FOLDER = Path.of("src/test/resources/format-1");

    private Format1Files() {}

    static List<JsonNode> read(String name) {
        try (Stream<String> lines = Files.lines(FOLDER.resolve(name + ".jsonl"))) {
            return lines.map(Json.MAPPER::readTree).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives a shop the books that acme had, under ids of its own. */
    public static void copyBooksTo(String domain, WorldPorts ports) throws IOException {
        for (JsonNode row : read("rows")) {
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

    static List<Map<String, AttributeValue>> dynamoDbItems() {
        return read("rows").stream().map(Format1Files::item).toList();
    }

    /** Opening drops what has expired by the real clock, so the rows go in afterwards. */
    static SqliteTable sqlite(Path directory) throws SQLException {
        try (Connection sqlite = DriverManager.getConnection(
                        "jdbc:sqlite:" + directory.resolve("books.sqlite").toUri());
                var create = sqlite.createStatement()) {
            create.execute("CREATE TABLE rows (pk TEXT, sk TEXT, ver INTEGER NOT NULL, fmt INTEGER NOT NULL,"
                    + " body TEXT NOT NULL, expires INTEGER, PRIMARY KEY (pk, sk))");
            var table = SqliteTable.open(directory.resolve("books.sqlite"));
            insert(read("rows"), sqlite);
            insert(read("secrets"), sqlite);
            return table;
        }
    }

    static World open(Path directory, Table table, Vault stored) throws IOException {
        var world = new World(directory, table);
        read("secrets").stream()
                .map(row -> row.path("sk").asString())
                .forEach(name ->
                        world.ports().vault().write(name, stored.read(name).orElseThrow()));
        copyBucket(directory);
        enqueue(world.ports());
        return world;
    }

    private static void insert(List<JsonNode> rows, Connection sqlite) throws SQLException {
        try (var insert = sqlite.prepareStatement(
                "INSERT INTO rows SELECT value ->> 'pk', value ->> 'sk', value ->> 'ver', value ->> 'fmt',"
                        + " value ->> 'body', value ->> 'expires' FROM json_each(?)")) {
            insert.setString(1, Json.write(rows));
            insert.executeUpdate();
        }
    }

    private static Map<String, AttributeValue> item(JsonNode row) {
        var item = new HashMap<String, AttributeValue>();
        row.forEachEntry((name, value) -> item.put(
                name,
                value.isNumber() ? AttributeValue.fromN(value.asString()) : AttributeValue.fromS(value.asString())));
        String body = row.path("body").asString();
        if (body.length() > 800) {
            item.put("body", AttributeValue.fromB(SdkBytes.fromByteArray(Gzip.pack(body.getBytes(UTF_8)))));
        }
        return item;
    }

    private static void copyBucket(Path directory) throws IOException {
        try (Stream<Path> paths = Files.walk(FOLDER.resolve("bucket"))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = directory.resolve(FOLDER.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static void enqueue(WorldPorts ports) {
        var queues = Map.of("orders", ports.orders(), "jobs", ports.jobs(), "wakeUps", ports.wakeUps());
        for (JsonNode message : read("messages")) {
            String body = message.path("body").asString();
            queues.get(message.path("queue").asString())
                    .send(new Queue.Envelope(message.path("group").asString(), body, body));
        }
    }
}
