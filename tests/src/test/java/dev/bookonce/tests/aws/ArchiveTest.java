package dev.bookonce.tests.aws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bookonce.tests.world.ServedApi;
import dev.bookonce.tests.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ArchiveTest {
    private static final String NAME = "bookonce-" + System.getProperty("bookonce.version");

    @Test
    void unpackedElsewhereItRunsTheDemoAndHasAllThatSamDeploys(@TempDir Path elsewhere) throws IOException {
        Path home = unpackedIn(elsewhere);
        Path link = Files.createSymbolicLink(elsewhere.resolve("bookonce"), home.resolve("bookonce"));

        var demo = new ProcessBuilder(link.toString(), "demo").directory(elsewhere.toFile());

        assertThat(Ran.of(demo).succeeded()).contains("INV-000001", "CN-000001").doesNotContain("Building");
        String code = new Template().at("/Globals/Function/CodeUri").asString();
        assertThat(List.of(code, "README.md", "template.yaml", "events/webhooks/order.json", "docs/deploying.md"))
                .allSatisfy(file -> assertThat(home.resolve(file)).hasSameBinaryContentAs(Path.of("..", file)));
        assertThat(settingsIn(home))
                .as("an upgrade must be told its stack")
                .isEqualTo(settingsIn(Path.of("..")).stream()
                        .filter(line -> !line.startsWith("stack_name"))
                        .toList());
    }

    @Test
    void aCommandSavesItsClassesOnceItHasGoneWellAndThenSaysTheSame(@TempDir Path elsewhere) throws IOException {
        Path home = unpackedIn(elsewhere);
        var world = new World(elsewhere);
        var status = new ProcessBuilder(home.resolve("bookonce").toString(), "status", "--url=http://127.0.0.1:1");
        assertThat(Ran.of(status).status()).isEqualTo(1);
        assertThat(savedClassesIn(home)).isEmpty();

        try (var api = new ServedApi(world)) {
            status.command().set(2, "--url=" + api.url());
            String first = Ran.of(status).succeeded();
            await().atMost(Duration.ofMinutes(2))
                    .ignoreExceptions()
                    .untilAsserted(() -> assertThat(savedClassesIn(home))
                            .singleElement()
                            .satisfies(saved ->
                                    assertThat(saved).hasFileName("status").isNotEmptyFile()));
            assertThat(Ran.of(status).succeeded()).isEqualTo(first).contains("No shop");

            Path saved = savedClassesIn(home).get(0);
            Files.delete(saved);
            Files.createFile(saved);
            assertThat(Ran.of(status).succeeded())
                    .as("after they could not be saved")
                    .isEqualTo(first);
        }
    }

    private static Path unpackedIn(Path elsewhere) throws IOException {
        Path archive = Built.file(Path.of("../target", NAME + ".tar.gz"));
        Path folder = Files.createDirectory(elsewhere.resolve("my downloads"));
        Ran.of(new ProcessBuilder("tar", "-xzf", archive.toString()).directory(folder.toFile()))
                .succeeded();
        return folder.resolve(NAME);
    }

    private static List<Path> savedClassesIn(Path home) throws IOException {
        try (Stream<Path> files = Files.walk(home.resolve("lib/classes"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static List<String> settingsIn(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("samconfig.toml")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }
}
