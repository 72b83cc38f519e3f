package dev.bookonce.cli.base;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** The directories that commands write into. */
public final class Directories {
    private Directories() {}

    /** Creates the directory if it is missing. It must be empty, or an old file could be mistaken for a new one. */
    public static void requireEmpty(Path directory) {
        try (Stream<Path> files = Files.list(Files.createDirectories(directory))) {
            if (files.findAny().isPresent()) {
                throw new Trouble(directory + " is not empty. Name a new directory.");
            }
        } catch (IOException e) {
            throw new Trouble(directory + " cannot be used as a directory: " + e.getMessage(), e);
        }
    }

    /** Creates a directory that is deleted when the program exits, even by Ctrl-C. */
    public static Path temporary(String prefix) throws IOException {
        return deletedAtExit(Files.createTempDirectory(prefix));
    }

    static Path deletedAtExit(Path directory) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(directory)));
        return directory;
    }

    public static void delete(Path directory) {
        if (Files.exists(directory)) {
            try (Stream<Path> files = Files.walk(directory)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
