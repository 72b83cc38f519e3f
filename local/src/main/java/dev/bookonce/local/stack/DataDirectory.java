package dev.bookonce.local.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.cli.base.Trouble;
import dev.bookonce.local.store.FileBlobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** Where a local stack keeps its files, and the lock that keeps a second stack out of them. */
public final class DataDirectory implements AutoCloseable {
    public static final String LOG = "bookonce.log";
    public static final String SAM_ENVIRONMENT = "sam-env.json";

    private final Path path;
    private final FileChannel lock;

    private DataDirectory(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    static DataDirectory open(Path path) {
        try {
            Files.createDirectories(path);
            // The database holds the shops' secrets and their customers' addresses.
            if (Files.notExists(path.resolve("lock"))
                    && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
            }
            var lock = FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw new OverlappingFileLockException();
            }
            return new DataDirectory(path, lock);
        } catch (OverlappingFileLockException e) {
            throw new Trouble("Another 'bookonce local' is using " + path + ". Stop it, or choose another --data.", e);
        } catch (IOException e) {
            throw new Trouble(
                    path + " cannot be used as the data directory (" + Trouble.causeOf(e) + "). Choose another --data.",
                    e);
        }
    }

    Path resolve(String name) {
        return path.resolve(name);
    }

    List<String> lines(String name) {
        try {
            return Files.exists(resolve(name)) ? Files.readAllLines(resolve(name)) : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces the file whole or not at all. */
    void write(String name, String text) {
        new FileBlobs(path).put(name, text.getBytes(UTF_8));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
