package dev.bookonce.local.store;

import dev.bookonce.queue.Bus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** The bus as a file, with each event's detail on a line. */
public record FileBus(Path file) implements Bus {

    @Override
    public synchronized List<Event> put(List<Event> events) {
        try {
            Files.write(
                    file,
                    events.stream().map(Event::detail).toList(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
