package dev.bookonce.tests.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bookonce.table.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;

/** A moto of one's own, on a free port of loopback. Start one for a class of tests: it takes a few seconds. */
public final class Moto implements AutoCloseable {
    private final Process process;
    private final URI url;

    private Moto(Process process, URI url) {
        this.process = process;
        this.url = url;
    }

    /** Skips the test where there is no moto. It also stops by itself if this JVM dies. */
    public static Moto start() {
        try {
            Process process = Python.command("src/test/resources/moto_server.py")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String port = requireNonNull(process.inputReader(UTF_8).readLine(), "moto did not start");
            return new Moto(process, URI.create("http://127.0.0.1:" + port));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public URI url() {
        return url;
    }

    /** An empty DynamoDB table, as the template defines it. */
    public Table newTable() {
        return new Provisioner(url).newTable();
    }

    @Override
    public void close() {
        process.destroy();
    }
}
