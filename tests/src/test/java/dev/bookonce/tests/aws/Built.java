package dev.bookonce.tests.aws;

import dev.bookonce.local.Main;
import dev.bookonce.tests.Needs;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** What {@code ./mvnw package} makes. */
final class Built {
    private Built() {}

    /** Skips the test in a build that stops short of packaging, where the file would be an earlier build's. */
    static Path file(Path file) {
        boolean packaged = Files.isRegularFile(locationOf(Main.class));
        return Needs.present(
                file.getFileName() + ", which ./mvnw verify builds first",
                Optional.of(file.toAbsolutePath()).filter(any -> packaged));
    }

    static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
