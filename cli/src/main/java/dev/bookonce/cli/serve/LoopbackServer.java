package dev.bookonce.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.bookonce.cli.base.Trouble;
import dev.bookonce.support.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** An HTTP port on 127.0.0.1. It is bound first, so that a busy one is reported before anything else is started. */
public class LoopbackServer implements AutoCloseable {
    private static final int THREADS = 32;
    private static final int BACKLOG = 256;
    private static final int MOST_BYTES_DISCARDED = 16 * 1024 * 1024;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Threads.named("http"));
    private boolean started;

    /** @param option the command-line option that chooses another port, for the error message */
    public LoopbackServer(int port, String option) {
        // Without TCP_NODELAY, every reply waits 40 ms for its headers to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // A refused body is read to its end, or a client that is still sending would get a reset instead of the reply.
        System.setProperty("sun.net.httpserver.drainAmount", Integer.toString(MOST_BYTES_DISCARDED));
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), BACKLOG);
        } catch (IOException | IllegalArgumentException e) {
            throw new Trouble(
                    "Port " + port + " cannot be used (" + e.getMessage() + "). Choose another with " + option + ".",
                    e);
        }
        server.setExecutor(threads);
    }

    public int port() {
        return server.getAddress().getPort();
    }

    /** Adds a route that accepts any host name, so that it can be reached through a tunnel. */
    public void route(String path, HttpHandler handler) {
        server.createContext(path, handler);
    }

    /** Adds a route that other sites' pages in the user's browser cannot reach. */
    public void routeLocal(String path, HttpHandler handler, Filter... moreGuards) {
        List<Filter> guards = server.createContext(path, handler).getFilters();
        guards.add(new BrowserGuard());
        guards.addAll(List.of(moreGuards));
    }

    public void start() {
        server.start();
        started = true;
    }

    @Override
    public void close() {
        // The JDK's server frees its port only if it has been started.
        if (!started) {
            server.start();
        }
        server.stop(0);
        threads.shutdownNow();
    }

    /** @param why must be BookOnce's own text, because it is not escaped */
    static void refuseWithAPage(HttpExchange exchange, String why) throws IOException {
        reply(
                exchange,
                403,
                Map.of("Content-Type", "text/html; charset=utf-8"),
                ("<!doctype html><meta name=viewport content=width=device-width><title>BookOnce</title><h1>BookOnce</h1><p>"
                                + why)
                        .getBytes(UTF_8));
    }

    public static void reply(HttpExchange exchange, int status, String text) throws IOException {
        reply(exchange, status, Map.of("Content-Type", "text/plain; charset=utf-8"), text.getBytes(UTF_8));
    }

    public static void reply(HttpExchange exchange, int status, Map<String, String> headers, byte[] body)
            throws IOException {
        try (exchange) {
            headers.forEach(exchange.getResponseHeaders()::set);
            boolean bodiless = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(status, bodiless ? -1 : body.length);
            if (!bodiless) {
                exchange.getResponseBody().write(body);
            }
        }
    }
}
