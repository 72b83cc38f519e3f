package dev.bookonce.local.stack;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** CloudWatch Logs' part: it keeps every line, and holds those about deliveries for the tally. */
final class LogPipe implements Consumer<String>, AutoCloseable {
    private static final int BATCH = 500;

    record Line(String id, long timestamp, String message) {}

    private final DataDirectory data;
    private final BlockingQueue<Line> untallied = new LinkedBlockingQueue<>();
    private boolean closed;

    LogPipe(DataDirectory data) {
        this.data = data;
    }

    @Override
    public synchronized void accept(String line) {
        if (closed) {
            return;
        }
        Instant now = Instant.now();
        data.append(DataDirectory.LOG, "{\"at\":\"" + now + "\"," + line.substring(1));
        if (line.startsWith("{\"event\":\"delivery.")) {
            untallied.add(new Line(UUID.randomUUID().toString(), now.toEpochMilli(), line));
        }
    }

    List<Line> drain() {
        var lines = new ArrayList<Line>();
        untallied.drainTo(lines, BATCH);
        return lines;
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
