package dev.bookonce.tests.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.tests.cli.Run;
import dev.bookonce.tests.world.ServedApi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tools.jackson.databind.JsonNode;

/** A test that starts with the store in {@code format-2}, and with its shops as they then were. November stays as it was closed. */
abstract class InFormat2 extends InAReleasedStore {
    static final int STORED_ENTRIES = 141;

    Format2Shops shops;

    InFormat2() {
        super(ReleasedStore.FORMAT_2);
    }

    @BeforeEach
    void bringShopifyToTheSameMoment() {
        shops = new Format2Shops(world);
        shops.chapters().forEach(Runnable::run);
        shops.acme.webhooks().drain();
        refreshTheTokenAsTheReleaseDid(shops.leaving);
        world.pass(Duration.ofMinutes(1));
    }

    @AfterEach
    void novembersReportJournalAndOpenItemsAreAsTheyWere() {
        assertAnswersAsRecordedIn("november-replies");
    }

    final List<String> newEntries() {
        return entriesAfter(STORED_ENTRIES);
    }

    final JsonNode payout(String name) {
        return books.get("/payouts/" + shops.payout(name));
    }

    /** @param scratch an empty directory */
    final void assertNovemberExportsAsItDid(Path scratch) throws IOException {
        try (var api = new ServedApi(world::lambdas)) {
            for (JsonNode recorded : store.read("november-exports")) {
                String what = recorded.path("export").asString();
                Path directory = Files.createTempDirectory(scratch, "export");
                Stream<String> arguments = Stream.concat(
                        Stream.of(("export --month 2026-11 --shop " + books.domain() + " " + what).split(" ")),
                        recorded.has("saved") ? Stream.of(directory.toString()) : Stream.empty());
                String printed = Run.at(api.url(), arguments.toArray(String[]::new))
                        .exits(recorded.path("exitCode").asInt());
                if (recorded.has("saved")) {
                    assertSameFiles(what, recorded.path("saved"), directory);
                } else {
                    assertSameExport(what, recorded.path("printed").asString(), printed);
                }
            }
        }
    }

    private static void assertSameFiles(String what, JsonNode saved, Path directory) throws IOException {
        assertThat(directory.toFile().list()).containsExactlyInAnyOrderElementsOf(saved.propertyNames());
        for (String name : saved.propertyNames()) {
            assertSameExport(what + " " + name, saved.path(name).asString(), Files.readString(directory.resolve(name)));
        }
    }

    private static void assertSameExport(String what, String then, String now) {
        if (what.contains("--json")) {
            Unchanged.jsonLines(then, now, what);
        } else if (what.contains("hledger") || what.startsWith("ubl")) {
            assertThat(now).as(what).isEqualTo(then);
        } else {
            Unchanged.csv(then, now, what);
        }
    }
}
