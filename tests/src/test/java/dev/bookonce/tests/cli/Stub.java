package dev.bookonce.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import dev.bookonce.cli.serve.LoopbackServer;
import dev.bookonce.local.stack.LocalOptions;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A server on loopback that keeps what it is sent, and answers as the test says. */
final class Stub implements AutoCloseable {
    /** Closes the connection with no reply. */
    static final Answer HANG_UP = new Answer(0, "");

    record Seen(String method, URI target, Headers headers, String body) {}

    record Answer(int status, String body) {}

    final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final LoopbackServer server = new LoopbackServer(0, "--port");

    Stub(Function<Seen, Answer> answers) {
        server.route("/", exchange -> {
            var request = new Seen(
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            seen.add(request);
            Answer answer = answers.apply(request);
            if (answer.equals(HANG_UP)) {
                exchange.close();
            } else {
                LoopbackServer.reply(exchange, answer.status(), answer.body());
            }
        });
        server.start();
    }

    /** Gives the answers in turn, and then the last for ever. */
    static Stub answering(Answer... answers) {
        var turn = new AtomicInteger();
        return new Stub(request -> answers[Math.min(turn.getAndIncrement(), answers.length - 1)]);
    }

    URI url() {
        return LocalOptions.url(server.port());
    }

    @Override
    public void close() {
        server.close();
    }
}
