package dev.bookonce.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs a class's {@code main} in a new JVM. */
record ChildJvm(Class<?> main, List<String> options, Map<String, String> environment) {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    ChildJvm(Class<?> main, List<String> options) {
        this(main, options, Map.of());
    }

    /** The one line that it printed, or nothing if it failed. Its errors go to ours. */
    Optional<String> run(String... args) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(List.of(args));
        var builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        // A person's own AWS settings must not reach it.
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process child = builder.start();
        try {
            return child.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS) && child.exitValue() == 0
                    ? Optional.of(new String(child.getInputStream().readAllBytes(), UTF_8).strip())
                    : Optional.empty();
        } finally {
            child.destroyForcibly();
        }
    }
}
