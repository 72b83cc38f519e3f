package dev.bookonce.tests.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.local.store.LineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineFileTest {
    @Test
    void halfALineThatAKillLeftIsNeitherReadNorJoinedToTheNext(@TempDir Path directory) throws IOException {
        Path path = directory.resolve("bus.jsonl");

        assertThat(new LineFile(Files.writeString(path, "größe\nhal")).read()).containsExactly("größe");
        new LineFile(Files.writeString(path, "größe\nhal")).append(List.of("two", "three"));

        assertThat(Files.readString(path)).isEqualTo("größe\ntwo\nthree\n");
    }
}
