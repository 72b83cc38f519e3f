package dev.bookonce.local.stack;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Lets in only as many large bodies at once as the heap has room for. Deployed, each request has a function's memory
 * to itself; here they share one. Small bodies never wait.
 */
final class LargeBodyGate {
    private static final int LARGEST_SMALL = 128 * 1024;

    /** A body of 6 MB takes about a third of this on its way through base64 and JSON, and the rest is the stack's. */
    private static final long HEAP_FOR_EACH = 256 * 1024 * 1024;

    /** Added to ingest's own time limit, this stays within Shopify's five seconds. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Semaphore room =
            new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / HEAP_FOR_EACH), true);

    HttpHandler before(HttpHandler handler) {
        return exchange -> {
            if (isSmall(exchange)) {
                handler.handle(exchange);
            } else if (enter()) {
                try {
                    handler.handle(exchange);
                } finally {
                    room.release();
                }
            } else {
                Server.reply(exchange, 503, "Too many large bodies came at once. Try again.");
            }
        };
    }

    /** The size is found by reading, since a tunnel may send no length. What was read is put back. */
    private static boolean isSmall(HttpExchange exchange) throws IOException {
        InputStream body = exchange.getRequestBody();
        byte[] start = body.readNBytes(LARGEST_SMALL + 1);
        InputStream again = new ByteArrayInputStream(start);
        exchange.setStreams(new SequenceInputStream(again, body), null);
        return start.length <= LARGEST_SMALL;
    }

    private boolean enter() {
        try {
            return room.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
