package dev.bookonce.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A practice shop on the loopback interface. */
public final class ShopServer implements AutoCloseable {
    private static final int MAX_BODY_BYTES = 16 << 20;
    private static final int THREADS = 16;
    private static final Reply TOO_LARGE = new Reply(
            413,
            Map.of("Content-Type", "application/json"),
            ("{\"errors\":\"A request may have at most " + MAX_BODY_BYTES + " bytes.\"}").getBytes(UTF_8));

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    private ShopServer(HttpServer server) {
        this.server = server;
    }

    /** Port 0 takes any free one. */
    public static ShopServer start(PracticeShop shop, int port) throws IOException {
        // Without it every reply waits 40 ms for an acknowledgement of its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        var started = new ShopServer(HttpServer.create(
                new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0));
        started.server.setExecutor(started.threads);
        started.server.createContext("/", exchange -> answer(shop, exchange));
        started.server.start();
        return started;
    }

    /** The shop's address. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    /** Answers one request, for a caller that runs its own server. */
    public static void answer(PracticeShop shop, HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, String> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.get(0)));
            byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
            Reply reply = body.length > MAX_BODY_BYTES
                    ? TOO_LARGE
                    : shop.handle(exchange.getRequestMethod(), target(exchange.getRequestURI()), headers, body);
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(reply.status(), reply.body().length);
            exchange.getResponseBody().write(reply.body());
        }
    }

    private static String target(URI uri) {
        return uri.getRawQuery() == null ? uri.getPath() : uri.getPath() + "?" + uri.getRawQuery();
    }
}
