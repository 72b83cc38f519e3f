package dev.bookonce.tests.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.api.client.AWSLambda;
import com.amazonaws.services.lambda.runtime.serialization.PojoSerializer;
import com.sun.net.httpserver.HttpExchange;
import dev.bookonce.contract.json.Json;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import software.amazon.awssdk.utilslite.SdkInternalThreadLocal;
import tools.jackson.databind.JsonNode;

/** One function of the template in a JVM of its own, under Lambda's runtime client. This end is the Runtime API. */
final class Sandbox implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;

    private static final String NATIVE_LIBRARY =
            "com.amazonaws.services.lambda.runtime.api.client.runtimeapi.NativeClient.JNI";

    private record Result(String kind, String body) {}

    private final BlockingQueue<byte[]> events = new LinkedBlockingQueue<>();
    private final BlockingQueue<Result> results = new LinkedBlockingQueue<>();
    private final CompletableFuture<Boolean> snapshot = new CompletableFuture<>();
    private final CallRecorder aws;
    private final Loopback runtimeApi;
    private final Path log;
    private final Process process;
    private final CompletableFuture<Void> exited;

    /** @param code the unpacked zip */
    Sandbox(Template template, String function, Path code, URI moto) throws IOException {
        aws = new CallRecorder(moto);
        runtimeApi = new Loopback(this::answer);
        log = code.resolveSibling(function + ".log");
        JsonNode properties = template.properties(function);
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:+UseSerialGC",
                "-Dorg.crac.Core.Compat=com.amazonaws.services.lambda.crac",
                "-D" + NATIVE_LIBRARY + "=" + unpackNativeLibrary(code.resolveSibling(function + ".so")),
                "-cp",
                Stream.of(AWSLambda.class, Context.class, PojoSerializer.class, SdkInternalThreadLocal.class)
                        .map(type -> Built.locationOf(type).toString())
                        .collect(joining(File.pathSeparator)),
                AWSLambda.class.getName(),
                properties.get("Handler").asString());
        command.environment().clear();
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        command.environment().putAll(template.environment(function));
        // STAND_IN_URL stays empty, so the clients are built as they are on AWS, and the SDK's own setting points them.
        command.environment()
                .putAll(Map.of(
                        "AWS_ENDPOINT_URL",
                        aws.url().toString(),
                        "AWS_REGION",
                        Template.REGION,
                        "AWS_ACCESS_KEY_ID",
                        "test",
                        "AWS_SECRET_ACCESS_KEY",
                        "test",
                        "AWS_EC2_METADATA_DISABLED",
                        "true",
                        "AWS_LAMBDA_RUNTIME_API",
                        runtimeApi.url().getAuthority(),
                        "AWS_LAMBDA_INITIALIZATION_TYPE",
                        properties.has("SnapStart") ? "snap-start" : "on-demand"));
        process = command.directory(code.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        exited = process.onExit().thenRun(() -> {
            snapshot.complete(false);
            results.add(new Result("exit", ""));
        });
    }

    CallRecorder aws() {
        return aws;
    }

    /** Waits until the hooks have run and SnapStart would take its snapshot. */
    void awaitSnapshot() {
        assertThat(snapshot.orTimeout(PATIENCE_SECONDS, SECONDS).join())
                .as(this::output)
                .isTrue();
    }

    /** Fails the test if the handler throws. */
    JsonNode invoke(Object event) {
        try {
            assertThat(process.isAlive()).as(this::output).isTrue();
            events.add(Json.MAPPER.writeValueAsBytes(event));
            Result result = results.poll(PATIENCE_SECONDS, SECONDS);
            assertThat(result).as(this::output).extracting(Result::kind).isEqualTo("response");
            return Json.MAPPER.readTree(result.body());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    List<JsonNode> logged() {
        return output().lines()
                .filter(line -> line.startsWith("{"))
                .map(Json.MAPPER::readTree)
                .toList();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        exited.join();
        runtimeApi.close();
        aws.close();
    }

    /** Left to itself, every client on the machine unpacks it to the same file in /tmp, over the others'. */
    private static Path unpackNativeLibrary(Path file) throws IOException {
        String architecture = System.getProperty("os.arch").equals("aarch64") ? "aarch_64" : "x86_64";
        try (var library =
                AWSLambda.class.getResourceAsStream("/jni/libaws-lambda-jni.linux-" + architecture + ".so")) {
            Files.copy(library, file);
        }
        return file;
    }

    private String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void answer(HttpExchange exchange) throws IOException, InterruptedException {
        String path = exchange.getRequestURI().getPath();
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        if (path.endsWith("/restore/next")) {
            snapshot.complete(true);
            Loopback.reply(exchange, 200, new byte[0]);
        } else if (path.endsWith("/invocation/next")) {
            byte[] event = events.take();
            Map.of(
                            "Aws-Request-Id",
                            UUID.randomUUID(),
                            "Deadline-Ms",
                            System.currentTimeMillis() + SECONDS.toMillis(PATIENCE_SECONDS),
                            "Trace-Id",
                            "Root=1-00000000-000000000000000000000000")
                    .forEach((name, value) ->
                            exchange.getResponseHeaders().set("Lambda-Runtime-" + name, value.toString()));
            Loopback.reply(exchange, 200, event);
        } else {
            results.add(new Result(
                    path.replaceFirst(".*/", ""),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            Loopback.reply(exchange, 202, new byte[0]);
        }
    }
}
