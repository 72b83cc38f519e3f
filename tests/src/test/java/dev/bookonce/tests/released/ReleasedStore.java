package dev.bookonce.tests.released;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.store.SqliteTable;
import dev.bookonce.queue.Queue;
import dev.bookonce.runtime.Gzip;
import dev.bookonce.runtime.Vault;
import dev.bookonce.table.Table;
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

/** Lays out the files that a release wrote, as it had them. It writes with none of today's stores, on purpose. */
record ReleasedStore(Path folder) {
    static final ReleasedStore FORMAT_1 = new ReleasedStore(Path.of("src/test/resources/format-1"));
    static final ReleasedStore FORMAT_2 = new ReleasedStore(Path.of("src/test/resources/format-2"));

    List<JsonNode> read(String name) {
        try (Stream<String> lines = Files.lines(folder.resolve(name + ".jsonl"))) {
            return lines.map(Json.MAPPER::readTree).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Map<String, AttributeValue>> dynamoDbItems() {
        return read("rows").stream().map(ReleasedStore::item).toList();
    }

    /** Opening drops what has expired by the real clock, so the rows go in afterwards. */
    SqliteTable sqlite(Path directory) throws SQLException {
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

    World open(Path directory, Table table, Vault stored) throws IOException {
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

    private void copyBucket(Path directory) throws IOException {
        try (Stream<Path> paths = Files.walk(folder.resolve("bucket"))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = directory.resolve(folder.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private void enqueue(WorldPorts ports) {
        var queues = Map.of("orders", ports.orders(), "jobs", ports.jobs(), "wakeUps", ports.wakeUps());
        for (JsonNode message : read("messages")) {
            String body = message.path("body").asString();
            queues.get(message.path("queue").asString())
                    .send(new Queue.Envelope(message.path("group").asString(), body, body));
        }
    }
}
