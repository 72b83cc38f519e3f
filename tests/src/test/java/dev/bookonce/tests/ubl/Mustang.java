package dev.bookonce.tests.ubl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.bookonce.tests.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The Mustang project's validator of EN 16931, in a process of its own. {@code .ci/run} fetches it. */
final class Mustang {
    private final Path jar = Needs.present(
            "Mustang-CLI",
            Optional.of(Path.of(requireNonNullElse(
                            System.getenv("BOOKONCE_MUSTANG"),
                            System.getProperty("user.home") + "/.cache/bookonce/Mustang-CLI-2.26.0.jar")))
                    .filter(Files::exists));

    record Verdict(int exitCode, String report) {}

    /** Of every file in the folder. */
    Verdict validate(Path folder) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-jar",
                        jar.toString(),
                        "--action",
                        "validateExpectValid",
                        "--no-notices",
                        "--disable-file-logging",
                        "-d",
                        folder.toString())
                .directory(folder.getParent().toFile())
                .redirectErrorStream(true)
                .start();
        String report = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Verdict(process.waitFor(), report);
    }
}
