package dev.bookonce.tests.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.practice.shopify.webhooks.Delivery;
import dev.bookonce.support.Sleeper;
import dev.bookonce.tests.Needs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** {@code bookonce local} in a JVM of its own, so that it can be killed. */
final class LocalProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process process;
    private final URI webhookUrl;
    private final URI apiUrl;

    LocalProcess(String... options) throws IOException {
        this(List.of(), options);
    }

    LocalProcess(List<String> jvmOptions, String... options) throws IOException {
        process = command(
                        jvmOptions,
                        Stream.concat(Stream.of("local", "--port", "0", "--api-port", "0"), Stream.of(options))
                                .toArray(String[]::new))
                .start();
        List<String> banner = process.inputReader(UTF_8)
                .lines()
                .takeWhile(line -> !line.contains("is ready"))
                .toList();
        List<URI> urls = Pattern.compile("http://\\S+")
                .matcher(String.join("\n", banner))
                .results()
                .map(url -> URI.create(url.group()))
                .toList();
        assertThat(urls).as("%s", banner).hasSizeGreaterThanOrEqualTo(2);
        webhookUrl = urls.get(0);
        apiUrl = urls.get(1);
    }

    private static ProcessBuilder command(List<String> jvmOptions, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var line = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.bookonce.local.Main"));
        line.addAll(1, jvmOptions);
        line.addAll(List.of(arguments));
        return new ProcessBuilder(line).redirectErrorStream(true);
    }

    /**
     * Runs a command that is to fail because no file can grow beyond so many bytes, and returns the lines that it prints.
     *
     * @param libraries where SQLite looks for its library, and else unpacks it
     */
    static List<String> failingWithFilesOf(long bytes, Path libraries, String... arguments) throws IOException {
        ProcessBuilder builder = command(
                List.of(
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:-UsePerfData",
                        "-Dorg.sqlite.lib.path=" + libraries,
                        "-Dorg.sqlite.tmpdir=" + libraries),
                arguments);
        builder.command().addAll(0, List.of(Needs.program("prlimit").toString(), "--fsize=" + bytes));
        Process run = builder.start();
        try {
            assertThat(run.onExit())
                    .succeedsWithin(PATIENCE)
                    .extracting(Process::exitValue)
                    .isEqualTo(1);
            return run.inputReader(UTF_8).lines().toList();
        } finally {
            run.destroyForcibly();
        }
    }

    List<String> ports() {
        return List.of("--port", "" + webhookUrl.getPort(), "--api-port", "" + apiUrl.getPort());
    }

    CompletableFuture<Integer> post(Delivery delivery) {
        var request = HttpRequest.newBuilder(webhookUrl).POST(HttpRequest.BodyPublishers.ofByteArray(delivery.body()));
        delivery.headers().forEach(request::header);
        return http.sendAsync(request.build(), BodyHandlers.discarding()).thenApply(reply -> reply.statusCode());
    }

    int statusOnWebhookPort(String path) {
        return http.sendAsync(HttpRequest.newBuilder(webhookUrl.resolve(path)).build(), BodyHandlers.discarding())
                .join()
                .statusCode();
    }

    JsonNode get(String path) {
        return Json.MAPPER.readTree(
                http.sendAsync(HttpRequest.newBuilder(apiUrl.resolve(path)).build(), BodyHandlers.ofString())
                        .join()
                        .body());
    }

    JsonNode await(String path, Predicate<JsonNode> condition) {
        Instant deadline = Instant.now().plus(PATIENCE);
        JsonNode reply = get(path);
        for (; !condition.test(reply); reply = get(path)) {
            assertThat(Instant.now()).as("%s", reply).isBefore(deadline);
            Sleeper.REAL.sleep(Duration.ofMillis(50));
        }
        return reply;
    }

    /** The system then fails every write beyond so many bytes of any file, as it does on a full disk. */
    void limitFilesTo(String bytes) throws IOException {
        Path prlimit = Needs.present(
                "prlimit", Optional.of(Path.of("/usr/bin/prlimit")).filter(Files::exists));
        Process run =
                new ProcessBuilder(prlimit.toString(), "--pid=" + process.pid(), "--fsize=" + bytes + ":").start();
        assertThat(run.onExit().join().exitValue()).isZero();
    }

    /** As {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
