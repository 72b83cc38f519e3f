package dev.bookonce.local.stack;

import dev.bookonce.local.store.LineFile;
import dev.bookonce.runtime.Logs;
import dev.bookonce.stats.DeliveryLogLine;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** CloudWatch Logs' part: it keeps every line, and holds those about deliveries for the tally. Logging never throws. */
final class LogPipe implements Consumer<String>, AutoCloseable {
    private static final int BATCH = 500;

    private final LineFile file;
    private final BlockingQueue<DeliveryLogLine> untallied = new LinkedBlockingQueue<>();
    private boolean failing;
    private boolean closed;

    LogPipe(DataDirectory data) {
        file = new LineFile(data.resolve(DataDirectory.LOG));
    }

    @Override
    public synchronized void accept(String line) {
        if (closed) {
            return;
        }
        Instant now = Instant.now();
        DeliveryLogLine.of(new Logs.Line(UUID.randomUUID().toString(), now, line))
                .ifPresent(untallied::add);
        try {
            file.append(List.of("{\"at\":\"" + now + "\"," + line.substring(1)));
            failing = false;
        } catch (UncheckedIOException e) {
            if (!failing) {
                System.err.println("bookonce: " + e.getMessage() + ". Log lines are dropped until it can be.");
            }
            failing = true;
        }
    }

    List<DeliveryLogLine> drain() {
        var lines = new ArrayList<DeliveryLogLine>();
        untallied.drainTo(lines, BATCH);
        return lines;
    }

    @Override
    public synchronized void close() {
        closed = true;
    }
}
