package dev.bookonce.tests;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** For a test that needs more than a JDK. Where that is absent the test is skipped, visibly; with CI=true it fails. */
public final class Needs {
    private Needs() {}

    /** A file or folder under {@code ../shared}, beside the checkout. Tests run in their module's folder. */
    public static Path shared(String name) {
        return present(
                "../shared/" + name, Optional.of(Path.of("../../shared", name)).filter(Files::exists));
    }

    /** A program on the {@code PATH}. */
    public static Path program(String name) {
        return present(
                name,
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name))
                        .filter(Files::isExecutable)
                        .findFirst());
    }

    /** Returns what was found, such as a program's path. */
    public static <T> T present(String what, Optional<T> found) {
        if (found.isPresent()) {
            return found.get();
        }
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError("This test needs " + what + ", and CI=true forbids skipping it.");
        }
        System.err.println("SKIPPED: a test that needs " + what);
        return Assumptions.abort("Needs " + what);
    }
}
