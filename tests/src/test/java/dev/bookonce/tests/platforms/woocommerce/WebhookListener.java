package dev.bookonce.tests.platforms.woocommerce;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bookonce.practice.SignedWebhook;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Takes a real shop's webhooks on loopback, and keeps them byte for byte until a test delivers or loses them. */
public final class WebhookListener implements AutoCloseable {
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Received(String path, Map<String, String> headers, byte[] body) implements SignedWebhook {}

    private final HttpServer server;
    private final List<SignedWebhook> received = new ArrayList<>();

    public WebhookListener() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::take);
        server.start();
    }

    String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    synchronized List<SignedWebhook> drain() {
        var drained = new ArrayList<>(received);
        received.clear();
        return drained;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private synchronized void take(HttpExchange exchange) throws IOException {
        try (exchange) {
            received.add(new Received(
                    exchange.getRequestURI().getPath(),
                    RealApi.firstValues(exchange.getRequestHeaders()),
                    exchange.getRequestBody().readAllBytes()));
            exchange.sendResponseHeaders(200, -1);
        }
    }
}
