package dev.bookonce.local.store;

import dev.bookonce.queue.Bus;
import java.nio.file.Path;
import java.util.List;

/** The bus as a file, with each event's detail on a line. */
public final class FileBus implements Bus {
    private final LineFile file;

    public FileBus(Path path) {
        file = new LineFile(path);
    }

    @Override
    public List<Event> put(List<Event> events) {
        file.append(events.stream().map(Event::detail).toList());
        return List.of();
    }
}
