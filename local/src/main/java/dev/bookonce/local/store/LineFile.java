package dev.bookonce.local.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file that only ever gains whole lines, even if the disk fills or the process dies. */
public final class LineFile {
    private final Path path;

    public LineFile(Path path) {
        this.path = path;
    }

    /** Adds all the lines, or throws and adds none. */
    public synchronized void append(List<String> lines) {
        // Not a channel, which an interrupt would close half way.
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            long end = dropHalfLine(file);
            try {
                file.seek(end);
                for (String line : lines) {
                    file.write((line + "\n").getBytes(UTF_8));
                }
            } catch (IOException e) {
                file.setLength(end);
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(path + " cannot be written: " + e.getMessage(), e);
        }
    }

    public synchronized List<String> read() {
        try (var file = new RandomAccessFile(path.toFile(), "rw")) {
            dropHalfLine(file);
            return Files.readAllLines(path);
        } catch (IOException e) {
            throw new UncheckedIOException(path + " cannot be read: " + e.getMessage(), e);
        }
    }

    /** Cuts off a partial last line, which a kill can leave. Returns the new length. */
    private static long dropHalfLine(RandomAccessFile file) throws IOException {
        long end = file.length();
        for (; end > 0; end--) {
            file.seek(end - 1);
            if (file.read() == '\n') {
                break;
            }
        }
        if (end < file.length()) {
            file.setLength(end);
        }
        return end;
    }
}
