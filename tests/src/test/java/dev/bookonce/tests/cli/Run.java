package dev.bookonce.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bookonce.contract.json.Json;
import dev.bookonce.local.Main;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One run of the whole command. */
public record Run(int exitCode, String out, String err) {

    public static Run of(List<String> arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode = Main.commandLine(arguments.toArray(String[]::new))
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments.toArray(String[]::new));
        return new Run(exitCode, out.toString(), err.toString());
    }

    public static Run at(URI api, String... arguments) {
        return of(Stream.concat(Stream.of(arguments), Stream.of("--url", api.toString()))
                .toList());
    }

    public static Run withInput(String input, Supplier<Run> run) {
        InputStream before = System.in;
        System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
        try {
            return run.get();
        } finally {
            System.setIn(before);
        }
    }

    public String ok() {
        return exits(0);
    }

    public String exits(int expected) {
        assertThat(exitCode).as(out + err).isEqualTo(expected);
        return out;
    }

    public JsonNode json() {
        return Json.MAPPER.readTree(out);
    }

    /** The lines, with the padding of tables taken out. */
    public List<String> lines() {
        return out.lines().map(line -> line.strip().replaceAll(" {2,}", " | ")).toList();
    }

    /** The one line that a failure gives. */
    public String complaint(int expected) {
        exits(expected);
        assertThat(err.lines()).singleElement().asString().startsWith("bookonce: ");
        return err;
    }
}
