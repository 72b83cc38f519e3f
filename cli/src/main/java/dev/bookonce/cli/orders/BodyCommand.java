package dev.bookonce.cli.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.bookonce.cli.base.Screen;
import dev.bookonce.cli.base.Trouble;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bookonce body}. */
@Command(name = "body", description = "Print the raw body of a delivery.")
public final class BodyCommand extends DeliveryCommand {
    @Option(names = "--output", paramLabel = "FILE", description = "Save its exact bytes to a new file instead.")
    @Nullable
    Path output;

    @Override
    protected void run() {
        byte[] body = delivery().at("body").bytes();
        if (output == null) {
            screen().out().println(Screen.harmless(new String(body, UTF_8)));
            return;
        }
        try {
            Files.write(output, body, CREATE_NEW);
        } catch (IOException e) {
            throw new Trouble(output + " cannot be made. Name a new file, in a folder that you can write to.", e);
        }
    }
}
