package dev.bookonce.tests.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The files under {@code events/}: a folder for each function, and one of webhook bodies. */
final class SampleEvents {
    static final Path FOLDER = Path.of("../events");

    private SampleEvents() {}

    /** Gives a function each of its samples, and returns the replies by the file's name. */
    static Map<String, JsonNode> play(Deployment stack, String function) throws IOException {
        var replies = new LinkedHashMap<String, JsonNode>();
        for (Path file : files(function.toLowerCase(Locale.ROOT))) {
            replies.put(file.getFileName().toString(), stack.function(function).invoke(Json.MAPPER.readTree(file)));
        }
        return replies;
    }

    static List<Path> files(String folder) throws IOException {
        try (Stream<Path> listed = Files.list(FOLDER.resolve(folder))) {
            List<Path> files = listed.sorted().toList();
            assertThat(files).isNotEmpty();
            return files;
        }
    }
}
