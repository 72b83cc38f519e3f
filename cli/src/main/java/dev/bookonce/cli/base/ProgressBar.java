package dev.bookonce.cli.base;

import java.io.PrintWriter;

/** A progress bar on one line. It never moves backwards, although each pass of a back-fill counts from zero. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private long furthest;
    private String drawn = "";

    public ProgressBar(PrintWriter out) {
        this.out = out;
    }

    public void show(long done, long total, String stage) {
        furthest = Math.min(total, Math.max(furthest, done));
        int filled = total == 0 ? WIDTH : (int) (WIDTH * furthest / total);
        String line =
                "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + furthest + "/" + total + ", " + stage;
        if (!line.equals(drawn)) {
            out.print("\r" + line);
            out.flush();
            drawn = line;
        }
    }

    @Override
    public void close() {
        if (!drawn.isEmpty()) {
            out.println();
        }
    }
}
