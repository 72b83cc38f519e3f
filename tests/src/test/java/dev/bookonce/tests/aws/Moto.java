package dev.bookonce.tests.aws;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bookonce.table.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** The one moto of this JVM, on a free port of loopback. Tests keep apart by giving what they create a new name. */
public final class Moto {
    private static @Nullable Moto shared;

    /** Held because moto stops when its standard input is closed, which is also how it ends with this JVM. */
    private final Process process;

    private final URI url;

    private Moto(Process process, URI url) {
        this.process = process;
        this.url = url;
    }

    /** Skips the test where there is no moto. */
    public static synchronized Moto shared() {
        if (shared == null || !shared.process.isAlive()) {
            shared = start();
        }
        return shared;
    }

    private static Moto start() {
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
}
