package dev.bookonce.tests.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bookonce.runtime.Gzip;
import dev.bookonce.tests.store.MemoryTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A world's rows and objects, reached from outside BookOnce, as a backup or an inspector would. */
public record Storage(MemoryTable table, Path directory) {
    /** Every row and object as text, with whatever is compressed unpacked. */
    public String everything() {
        var text = new StringBuilder();
        table.all()
                .forEach(row -> text.append(row.key().partition() + row.key().sort() + row.json())
                        .append('\n'));
        Stream<byte[]> inline = Pattern.compile("H4sI[A-Za-z0-9+/=]+")
                .matcher(text.toString())
                .results()
                .map(found -> Base64.getDecoder().decode(found.group()));
        Stream.concat(inline, objects().stream())
                .forEach(packed -> text.append(new String(Gzip.unpack(packed), UTF_8)));
        return text.toString();
    }

    public List<byte[]> objects() {
        try (Stream<Path> files = Files.walk(Files.createDirectories(directory.resolve("bucket")))) {
            var objects = new ArrayList<byte[]>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                objects.add(Files.readAllBytes(file));
            }
            return objects;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void backUp() {
        table.backUp();
    }

    public void restore() {
        table.restore();
    }
}
