package dev.bookonce.cli.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files of one export. They appear in their directory only once all are written, and never overwrite a file. */
public final class NewFiles implements AutoCloseable {
    private final Path directory;
    private final Path drafts;

    public NewFiles(Path directory) throws IOException {
        this.directory = Files.createDirectories(directory);
        drafts = Directories.deletedAtExit(Files.createTempDirectory(directory, ".bookonce-"));
    }

    /** Where to write the file of that name. */
    public Path draft(String name) {
        return drafts.resolve(name);
    }

    /** Moves the files into place, and returns how many were new. An existing file with the same bytes is left alone. */
    public int publish() throws IOException {
        List<Path> written;
        try (Stream<Path> files = Files.list(drafts)) {
            written = files.sorted().toList();
        }
        var fresh = new ArrayList<Path>();
        for (Path draft : written) {
            Path place = placeOf(draft);
            if (Files.notExists(place, LinkOption.NOFOLLOW_LINKS)) {
                fresh.add(draft);
            } else if (!Files.isRegularFile(place) || Files.mismatch(draft, place) >= 0) {
                throw new Trouble(place
                        + " exists with other contents, so nothing was saved. Name another directory with --dir.");
            }
        }
        for (Path draft : fresh) {
            Files.move(draft, placeOf(draft));
        }
        return fresh.size();
    }

    @Override
    public void close() {
        Directories.delete(drafts);
    }

    private Path placeOf(Path draft) {
        return directory.resolve(draft.getFileName());
    }
}
