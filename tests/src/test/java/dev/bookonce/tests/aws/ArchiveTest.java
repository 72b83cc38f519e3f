package dev.bookonce.tests.aws;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ArchiveTest {
    private static final String NAME = "bookonce-" + System.getProperty("bookonce.version");

    @Test
    void unpackedElsewhereItRunsTheDemoAndHasAllThatSamDeploys(@TempDir Path elsewhere) throws IOException {
        Path archive = Built.file(Path.of("../target", NAME + ".tar.gz"));
        Path folder = Files.createDirectory(elsewhere.resolve("my downloads"));
        Ran.of(new ProcessBuilder("tar", "-xzf", archive.toString()).directory(folder.toFile()))
                .succeeded();
        Path home = folder.resolve(NAME);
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

    private static List<String> settingsIn(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("samconfig.toml")).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }
}
