package dev.bookonce.tests.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.contract.settings.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A warm acknowledgement by the packaged handler, with the template's options, beside a Node handler on Shopify's own library. */
final class Acknowledgement {
    private static final Pattern RESULT = Pattern.compile(".* \\((\\d+) and (\\d+) us\\)\\s*");

    private Acknowledgement() {}

    static List<Figure> measure() throws Exception {
        Path root = Path.of("..").toRealPath();
        Path race = root.resolveSibling("shared/node-peer/race");
        if (!Files.exists(race)) {
            System.err.println("SKIPPED: the row ack. It needs Node, and the rival in ../shared/node-peer.");
            return List.of();
        }
        var figures = new ArrayList<Figure>();
        for (Platform platform : Platform.values()) {
            if (platform.sendsWebhooks()) {
                figures.addAll(race(root, race, platform));
            }
        }
        return figures;
    }

    private static List<Figure> race(Path root, Path race, Platform platform) throws IOException {
        var command = new ProcessBuilder(race.toString())
                .directory(root.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("PLATFORM", Json.name(platform));
        String said = new String(command.start().getInputStream().readAllBytes(), UTF_8);
        Matcher times = RESULT.matcher(said);
        assertThat(times.matches()).as(said).isTrue();
        double ours = Double.parseDouble(times.group(1));
        double peer = Double.parseDouble(times.group(2));
        return List.of(
                Figure.of("The Node handler, on an order of " + platform + "'s", peer, "us"),
                Figure.of("The warm handler", ours / peer, "x").atMost(0.8));
    }
}
