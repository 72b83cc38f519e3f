package dev.bookonce.tests.released;

import dev.bookonce.feed.FeedHead;
import dev.bookonce.table.Condition;
import dev.bookonce.table.Key;
import dev.bookonce.table.Row;
import dev.bookonce.table.Write;
import dev.bookonce.tests.world.WorldPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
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
